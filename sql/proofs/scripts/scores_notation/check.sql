SELECT *, format_numbers(numbers) = expected AS verdict FROM described;
