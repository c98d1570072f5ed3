import pytest

from spider.table.look import Look
from spider.table.table import Table


@pytest.fixture
def new_table(art_folder):
    def make(position, size=(390, 742, 1), look=None):
        table = Table(str(art_folder), look or Look(), size, position)
        table.draw(0)
        return table

    return make
