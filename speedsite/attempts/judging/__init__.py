"""What every activity judges alike: tries, mistakes, hints and stars."""
