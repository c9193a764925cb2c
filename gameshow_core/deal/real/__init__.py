"""755 real games of Channel 4's Deal or No Deal. deal-uk.LICENSE covers the data."""
