// Fits the weights of a linear score. An example is the candidates of one question, each `{ signals, bonus, isRight }`.

const STEPS = 80;
const RATE = 0.4;
/** Pulls every weight towards 0, so that a signal must earn its size. */
const PENALTY = 0.3;

function dot(weights, values) {
  let total = 0;
  for (let index = 0; index < values.length; index++) total += values[index] * weights[index];
  return total;
}

/** Minimises with Adam. `slopes` says how the loss of an example changes with each of its candidates' scores. */
function descend(examples, names, slopes) {
  const rows = examples.map((candidates) =>
    candidates.map(({ signals }) => Float64Array.from(names, (name) => signals[name])),
  );
  const [weights, mean, square] = [0, 1, 2].map(() => new Float64Array(names.length));
  for (let step = 1; step <= STEPS; step++) {
    const gradient = weights.map((weight) => PENALTY * weight);
    examples.forEach((candidates, example) => {
      const scores = rows[example].map((values, place) => dot(weights, values) + (candidates[place].bonus ?? 0));
      slopes(candidates, scores).forEach((slope, place) => {
        const values = rows[example][place];
        for (let index = 0; index < values.length; index++) gradient[index] += slope * values[index];
      });
    });
    gradient.forEach((slope, index) => {
      mean[index] = 0.9 * mean[index] + 0.1 * slope;
      square[index] = 0.99 * square[index] + 0.01 * slope ** 2;
      weights[index] -=
        (RATE * mean[index]) / (1 - 0.9 ** step) / (Math.sqrt(square[index] / (1 - 0.99 ** step)) + 1e-8);
    });
  }
  return Object.fromEntries(names.map((name, index) => [name, Number(weights[index].toFixed(1))]));
}

/** Makes it likeliest that the candidate which comes first is a right one. */
export const fitOrder = (examples, names) =>
  descend(
    examples.filter((candidates) => candidates.some(({ isRight }) => isRight)),
    names,
    (candidates, scores) => {
      const odds = scores.map((score) => Math.exp(score));
      const right = candidates.map(({ isRight }) => Number(isRight));
      const [ofAll, ofRight] = [odds.reduce((a, b) => a + b), dot(right, odds)];
      return odds.map((each, place) => each / ofAll - (right[place] * each) / ofRight);
    },
  );

/** Makes the best score of an example positive when it has a right candidate, and negative when not. */
export const fitAssurance = (examples, names) =>
  descend(examples, names, (candidates, scores) => {
    const odds = scores.map((score) => Math.exp(score));
    const total = odds.reduce((a, b) => a + b, 0);
    const error = total / (1 + total) - Number(candidates.some(({ isRight }) => isRight));
    return odds.map((each) => (error * each) / total);
  });

export const scoreOf = ({ signals, bonus = 0 }, weights) =>
  Object.entries(weights).reduce((score, [name, weight]) => score + weight * signals[name], bonus);

/** The log loss of the order that some weights give. */
export function surpriseAt(examples, weights) {
  const oddsOf = (some) => some.reduce((total, candidate) => total + Math.exp(scoreOf(candidate, weights)), 0);
  return examples.reduce((total, candidates) => {
    const right = oddsOf(candidates.filter(({ isRight }) => isRight));
    return right > 0 ? total - Math.log(right / oddsOf(candidates)) : total;
  }, 0);
}
