// The two-step model, with the priors of rlconf.sample. A trial holds both decisions.
// Parameters are non-centred, and each subject's choices are scored in one vectorised call.
functions {
  vector leads(array[] int first, array[] int state, array[] int second, data array[] real outcome,
               data array[] real route, int from, int to, real alpha, real lam, real w) {
    array[3, 2] real q = rep_array(0.0, 3, 2);
    vector[2 * (to - from + 1)] lead;
    real habit = 1 - w;
    for (t in from:to) {
      int a = first[t], s = state[t], c = second[t], at = 2 * (t - from);
      real error = outcome[t] - q[s, c];
      lead[at + 1] = fma(w, route[t] * (max(q[2]) - max(q[3])), habit * (q[1, a] - q[1, 3 - a]));
      lead[at + 2] = q[s, c] - q[s, 3 - c];
      q[1, a] = fma(alpha, fma(lam, error, q[s, c] - q[1, a]), q[1, a]);
      q[s, c] = fma(alpha, error, q[s, c]);
    }
    return lead;
  }
}
data {
  int subjects, trials;
  array[subjects + 1] int firsts;
  array[trials] int first, state, second;
  array[trials] real outcome;
}
transformed data {
  vector[4] centre = [logit(5.0 / 200), 0, 0, 0]';
  // By how much the first choice raises the chance of the first of the two later states.
  array[trials] real route;
  for (i in 1:subjects) {
    int evidence = 0;
    for (t in firsts[i]:firsts[i + 1] - 1) {
      route[t] = 0.4 * ((evidence > 0) - (evidence < 0)) * (3 - 2 * first[t]);
      evidence += state[t] == 1 + first[t] ? 1 : -1;
    }
  }
}
parameters {
  vector[4] mu;
  vector<lower=0>[4] sigma;
  array[subjects] vector[4] z;
}
model {
  mu ~ normal(centre, 1.5);
  sigma ~ std_normal();
  for (i in 1:subjects) {
    vector[4] p = inv_logit(mu + sigma .* z[i]);
    z[i] ~ std_normal();
    1 ~ bernoulli_logit(200 * p[1] * leads(first, state, second, outcome, route, firsts[i],
                                           firsts[i + 1] - 1, p[2], p[3], p[4]));
  }
}
