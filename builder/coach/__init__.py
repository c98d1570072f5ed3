"""Scripts that fit the coach's weights and make its tables. Run them as modules; none is shipped."""
