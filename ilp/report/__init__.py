"""Results as people read them: English, tables and HTML."""
