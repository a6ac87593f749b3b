# How tight is each bound? The distance bounds follow the error rate down; those that see only power fall away.
#   csweep plot bound-tightness --x sigma2 --facet design -o bounds.svg \
#     --y p_err,upper_union,lower_separate,lower_distance,lower_power,lower_received,lower_fano
study: icp-mac
grid:
  design: [orthogonal, gaussian, correlated]
  sigma2: { from: 2, to: 200, points: 13, scale: log }
fixed:
  m: 8
stop:
  precision: 0.02
