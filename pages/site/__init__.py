"""What is no show's: the frame round every page, and the pages that span the shows."""
