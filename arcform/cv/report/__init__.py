"""--report: one self-contained HTML page. sql/report/ works out the numbers, and this package lays them out."""
