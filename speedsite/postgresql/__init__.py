"""Django's pooled PostgreSQL backend, made to get over a restart at once and to pass PgBouncer."""
