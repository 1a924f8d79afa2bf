package org.halfplane.evaluate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.halfplane.evaluate.ScoredRows.classes;
import static org.halfplane.evaluate.ScoredRows.numbers;

import java.util.Comparator;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.halfplane.data.NumberColumn;
import org.halfplane.text.Formats;
import org.hipparchus.distribution.continuous.NormalDistribution;
import org.junit.jupiter.api.Test;

class CutYieldsTest {
    @Test
    void yieldsAreScaledKeepTheirSignAndCarrySumsOfSquares() {
        ScoredRows made = ScoredRows.logistic(
                NumberColumn.of("x", 2, 1, -1, 3, 1, -2, -3),
                NumberColumn.of("w", 1, 2, 1, 4, -1, 3, 4),
                classes(7, row -> row < 3));
        CutSelection selection = made.yields(0, 7).at(0.5, new ClassTotals(8, 100));
        assertThat(selection.signal()).isCloseTo(6, within(1e-12));
        assertThat(selection.signalError()).isCloseTo(2 * Math.sqrt(5), within(1e-12));
        assertThat(selection.background()).isCloseTo(30, within(1e-12));
        assertThat(selection.backgroundError()).isCloseTo(10 * Math.sqrt(17), within(1e-12));
        assertThat(selection.rejection()).isCloseTo(0.7, within(1e-12));
        assertThat(selection.significance()).isCloseTo(1, within(1e-12));
        double bySignal = ((6 + 1e-6) / Math.sqrt(36 + 1e-6) - 1) / 1e-6;
        double byBackground = (6 / Math.sqrt(36 + 1e-6) - 1) / 1e-6;
        assertThat(selection.significanceError())
                .isCloseTo(
                        Math.hypot(bySignal * selection.signalError(), byBackground * selection.backgroundError()),
                        within(1e-5));
    }

    @Test
    void aCleanSeparationLetsNoBackgroundIn() {
        CutYields yields = ScoredRows.logistic(
                        numbers("x", 400, row -> (99.5 - row) / 50), classes(400, row -> row < 100))
                .yields(0, 400);
        CutSelection best = yields.at(yields.bestCut(yields.totals()).orElseThrow(), yields.totals());
        assertThat(best.efficiency()).isEqualTo(1);
        assertThat(best.purity()).isEqualTo(1);
    }

    @Test
    void theBestCutDoesNotChaseAGapInTheBackground() {
        NormalDistribution normal = new NormalDistribution();
        ClassTotals expected = new ClassTotals(13, 3800);
        DoubleUnaryOperator real = cut -> {
            double x = Math.log(cut / (1 - cut));
            double signal = 13 * normal.cumulativeProbability(1.5 - x);
            return signal / Math.sqrt(signal + 3800 * normal.cumulativeProbability(-x));
        };
        double attainable = IntStream.range(1, 1000)
                .mapToDouble(i -> real.applyAsDouble(i / 1000.0))
                .max()
                .orElseThrow();
        double achieved = 0;
        double inflation = 0;
        double naiveInflation = 0;
        for (int seed = 0; seed < 20; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            CutYields yields = ScoredRows.logistic(
                            numbers("x", 2000, row -> random.nextGaussian() + (row % 2 == 0 ? 1.5 : 0)),
                            numbers("w", 2000, row -> random.nextInt(3) == 0 ? 1 : 0.05),
                            classes(2000, row -> row % 2 == 0))
                    .yields(0, 2000);
            double cut = yields.bestCut(expected).orElseThrow();
            CutSelection claimed = yields.at(cut, expected);
            achieved += real.applyAsDouble(cut) / attainable / 20;
            inflation += claimed.significance() / real.applyAsDouble(cut) / 20;
            double naive = IntStream.range(1, 1000)
                    .mapToObj(i -> i / 1000.0)
                    .max(Comparator.comparingDouble(c -> yields.at(c, expected).significance()))
                    .orElseThrow();
            naiveInflation += yields.at(naive, expected).significance() / real.applyAsDouble(naive) / 20;
        }
        assertThat(achieved).isGreaterThan(0.9);
        assertThat(inflation).isLessThan(1.15);
        assertThat(naiveInflation).as("what the plain maximum claims").isGreaterThan(1.5);
    }

    @Test
    void aTinyPurityAndANearlyFullRejectionKeepTheirDigits() {
        assertThat(DoubleStream.of(0, 1e-9, 0.000659, 0.47, 0.999871, 1, Double.NaN)
                        .mapToObj(Formats::precisePercent))
                .containsExactly("0.0%", "< 0.0001%", "0.066%", "47.0%", "99.987%", "100%", "–");
    }

    @Test
    void rowsOfOneClassHaveNoBestCut() {
        ScoredRows made = ScoredRows.logistic(numbers("x", 20, row -> row), classes(20, row -> row < 10));
        assertThat(made.yields(0, 10).bestCut(new ClassTotals(10, 10))).isEmpty();
    }
}
