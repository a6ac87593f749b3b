# Does each test keep false inclusions at or under alpha = 0.05 when the noise is not Gaussian?
study: icp-scm
grid:
  test: [robust, normal, chow, ks]
  noise: [gaussian, t5, exponential]
fixed:
  m: 4
stop:
  trials: 4000
