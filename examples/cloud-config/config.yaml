provider: aws
cloudConfigConsumers: [cluster-autoscaler@1.34]
