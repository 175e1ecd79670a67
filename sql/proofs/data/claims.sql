-- Sixty policies, from arithmetic alone: claims over years at risk, their cost, and the car's price.
SELECT 18 + i * 37 % 53 + i % 4 / 4 AS age, if(i % 11 = 5, NULL, i * 29 % 47 / 10) AS mileage,
       ['city', 'town', 'farm'][i * i % 7 % 3 + 1] AS area, (1 + i * 7 % 8) / 4 AS years, 1 + i % 3 AS policies,
       floor(years * (1 + coalesce(mileage, 2)) * (i * 13 % 10) / if(area = 'city', 8, 16)) AS claims,
       claims * (3 + i * 17 % 9) / 2 AS cost, 4 + abs(age - 40) / 3 + i * 19 % 7 + coalesce(mileage, 1) AS price,
       if(claims > 0, 'yes', 'no') AS claimed
FROM range(60) AS each(i);
