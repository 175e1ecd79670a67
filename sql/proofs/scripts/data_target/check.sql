SELECT example.*, task.task = example.task AS verdict FROM task, example;
