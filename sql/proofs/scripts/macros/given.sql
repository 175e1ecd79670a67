SET VARIABLE spelled_gaps = [{position: 1, cell: 'NA'}, {position: 2, cell: 'null'}];
CREATE TABLE mixed AS SELECT unnest(['9', '10', 'x']) AS value;
