"""Drawing a picture or its word with Qt."""
