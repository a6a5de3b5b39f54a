from typing import Any

import psycopg
from django.db.backends.postgresql import base
from psycopg_pool import ConnectionPool, PoolTimeout

# A limit that the database's owner has chosen stands.
_LIMIT_LOCK_WAIT = (
    "SELECT set_config('lock_timeout', %s, false) WHERE current_setting('lock_timeout') = '0'"
)


class DatabaseWrapper(base.DatabaseWrapper):
    pool: ConnectionPool[Any]

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        """CONN_HEALTH_CHECKS would sleep for seconds between a restart's dead connections."""
        connection = self._borrow(conn_params)
        try:
            ConnectionPool.check_connection(connection)
        except psycopg.OperationalError:
            self.pool.putconn(connection)
            self.pool.check()
            return self._borrow(conn_params)
        return connection

    def _borrow(self, conn_params: dict[str, Any]) -> Any:
        try:
            return super().get_new_connection(conn_params)
        except PoolTimeout:
            # The pool says only that it waited. This raises the reason, such as a wrong password.
            psycopg.connect(**conn_params).close()
            raise

    def _configure_connection(self, connection: psycopg.Connection[Any]) -> bool:
        """Set here, because PgBouncer refuses a connection that has the `options` parameter."""
        super()._configure_connection(connection)  # type: ignore[misc]
        connection.execute(_LIMIT_LOCK_WAIT, [f"{self.settings_dict['LOCK_WAIT_SECONDS']}s"])
        return True
