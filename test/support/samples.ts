export const AWS = 'service.beta.kubernetes.io/aws-load-balancer-';
export const CCM_ONLY = { provider: 'aws', controllers: ['aws-ccm'] };

/** A LoadBalancer Service as people write it. Each annotation is a line less the AWS prefix; the first is on line 7. */
export const serviceYaml = (annotations = [], name = 'web') => `apiVersion: v1
kind: Service
metadata:
  name: ${name}
  namespace: shop
  annotations:
${annotations.map((line) => `    ${AWS}${line}\n`).join('')}spec:
  type: LoadBalancer
  ports:
    - port: 80
`;

/** An error for every possible owner. */
export const FAULTY = serviceYaml(['healthcheck-interval: 10s']);
export const CLEAN = serviceYaml(['healthcheck-interval: "10"']);
