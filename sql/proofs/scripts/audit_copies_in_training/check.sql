SELECT *, are_copies = EXISTS (FROM notes WHERE starts_with(message, format('loo: {0} of {0} test rows', n))) AS verdict
FROM example;
