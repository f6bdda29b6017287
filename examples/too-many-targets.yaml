apiVersion: v1
kind: Service
metadata:
  name: inference
  annotations:
    service.beta.kubernetes.io/aws-load-balancer-type: nlb
spec:
  type: LoadBalancer
  selector:
    app: inference
  ports:
    - {name: http, port: 80}
    - {name: https, port: 443}
    - {name: grpc, port: 9000}
