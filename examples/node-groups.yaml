apiVersion: v1
kind: Service
metadata:
  name: inference
  annotations:
    service.beta.kubernetes.io/aws-load-balancer-type: nlb
    service.beta.kubernetes.io/aws-load-balancer-node-groups: "ml-cpu,ml-gpu"
spec:
  type: LoadBalancer
  selector:
    app: inference
  ports:
    - {name: http, port: 80}
    - {name: https, port: 443}
    - {name: grpc, port: 9000}
