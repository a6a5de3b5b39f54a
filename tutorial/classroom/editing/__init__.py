"""Making a lesson link, and changing it."""
