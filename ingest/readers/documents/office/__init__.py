"""Word processors: DOCX, ODT and RTF."""
