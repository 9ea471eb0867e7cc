"""A deck on paper: its pages, and the dialog that makes the PDF."""
