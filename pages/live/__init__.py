"""The live view of any show."""
