"""Translators' catalogs: reading, checking, making and finding them. No Qt."""
