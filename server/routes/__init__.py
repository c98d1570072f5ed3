"""The API's addresses. The routes are plain functions, so they run in threads and may wait for the database."""
