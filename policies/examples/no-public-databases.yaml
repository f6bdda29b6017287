name: no-public-databases
match:
  kinds: [Service]
  exposure: public
schema:
  properties:
    spec:
      properties:
        ports:
          items:
            properties:
              port: {not: {enum: [1433, 3306, 5432, 6379, 9200, 27017]}}
message: Database ports must not be on a public load balancer.
remedy: Make the load balancer private, or remove the port.
