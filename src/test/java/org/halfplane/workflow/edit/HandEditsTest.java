package org.halfplane.workflow.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.SplittableRandom;
import org.halfplane.Tables;
import org.halfplane.concurrent.Progress;
import org.halfplane.geometry.ForwardPass;
import org.halfplane.geometry.HalfPlane;
import org.halfplane.io.table.TableSource;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.model.recipe.Scaling;
import org.halfplane.net.Activation;
import org.halfplane.net.Network;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.examples.SyntheticShape;
import org.halfplane.workflow.fit.WatchedFit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class HandEditsTest {
    /** v1 > 3, v2 > 3 and v1 < 7. */
    private static Workspace box(Workspace on) {
        Workspace built = HandEdits.blank(on);
        for (DrawnLine stroke :
                List.of(new DrawnLine(3, 9, 3, 1), new DrawnLine(1, 3, 9, 3), new DrawnLine(7, 1, 7, 9))) {
            built = HandEdits.add(built, stroke);
        }
        return built;
    }

    private static boolean isSignal(Workspace workspace, double v1, double v2) {
        return workspace.model().formula().answer(v1, v2)[0] > 0.5;
    }

    @ParameterizedTest
    @EnumSource(names = {"SIGMOID", "TANH", "THRESHOLD", "SIGN"})
    void theOutputCanBeAndOrOrAtLeastK(Activation activation) {
        Workspace and = box(Tables.open(Tables.triangle().table(), r -> r.with(NetworkRecipe.ACTIVATION, activation)));
        assertThat(LogicGate.of(and.model().network())).hasValue(3);
        Workspace two = HandEdits.atLeast(and, 2);
        Workspace any = HandEdits.or(HandEdits.flip(and, 2));
        assertThat(List.of(isSignal(and, 5, 8), isSignal(and, 5, 1), isSignal(and, 1, 1)))
                .containsExactly(true, false, false);
        assertThat(List.of(isSignal(two, 5, 8), isSignal(two, 5, 1), isSignal(two, 1, 1)))
                .containsExactly(true, true, false);
        assertThat(List.of(isSignal(any, 1, 8), isSignal(any, 5, 1), isSignal(any, 1, 1)))
                .containsExactly(true, true, false);
    }

    @ParameterizedTest
    @EnumSource(Scaling.class)
    void aMovedLinePassesThroughItsPointsAndKeepsItsSteepness(Scaling scaling) {
        SplittableRandom random = new SplittableRandom(4);
        Workspace now = Tables.open(
                Tables.uniform(100, 2, p -> p[0] > 5),
                r -> r.with(DataRecipe.SCALING, scaling).with(DataRecipe.LOGGED, List.of("a")));
        for (int trial = 0; trial < 50; trial++) {
            double[] at = random.doubles(4, -2, 3).toArray();
            Workspace moved = HandEdits.move(now, 1, new DrawnLine(at[0], at[1], at[2], at[3]));
            var model = moved.model();
            for (int end = 0; end < 4; end += 2) {
                assertThat(model.formula().hidden().sum(1, model.encoding().encode(new double[] {
                            Math.exp(at[end]), at[end + 1]
                        })))
                        .isCloseTo(0, within(1e-9));
            }
            double[] left = {Math.exp(at[0] - (at[3] - at[1])), at[1] + (at[2] - at[0])};
            assertThat(model.formula().hidden().sum(1, model.encoding().encode(left)))
                    .isPositive();
            assertThat(model.network().steepness(1))
                    .isCloseTo(now.model().network().steepness(1), within(1e-9));
        }
    }

    @Test
    void mutingOrRemovingASideOpensTheTrainedTriangleThere() {
        Workspace triangle = Tables.triangle();
        Workspace muted = HandEdits.mute(triangle, 2, true);
        assertThat(isSignal(triangle, 5, 1)).isFalse();
        assertThat(List.of(isSignal(muted, 5, 1), isSignal(muted, 5, 5), isSignal(muted, 1, 9)))
                .containsExactly(true, true, false);
        assertThat(HandEdits.mute(muted, 2, false).model().network())
                .isEqualTo(triangle.model().network());
        Workspace removed = HandEdits.remove(triangle, 2);
        assertThat(removed.recipe().network().hidden()).isEqualTo(2);
        assertThat(removed.model().formula().answer(4, 3))
                .containsExactly(muted.model().formula().answer(4, 3), within(1e-12));
    }

    @Test
    void trainingCarriesOnFromAHandBuiltNetworkAndLeavesAPinnedLine() {
        Workspace rough = HandEdits.blank(Tables.triangle());
        for (DrawnLine stroke :
                List.of(new DrawnLine(2, 1, 8, 1.5), new DrawnLine(0.5, 2, 5, 9.5), new DrawnLine(9, 3, 5, 8))) {
            rough = HandEdits.add(rough, stroke.facingSignal(rough));
        }
        Workspace pinned = HandEdits.pin(rough, 1, true);
        Workspace trained = WatchedFit.train(pinned);
        assertThat(trained.byHand()).isFalse();
        assertThat(HalfPlane.of(trained.model(), 1).text())
                .isEqualTo(HalfPlane.of(pinned.model(), 1).text());
        HalfPlane base = HalfPlane.of(trained.model(), 0);
        assertThat(-(base.threshold() + 5 * base.terms().get(0).weight())
                        / base.terms().get(1).weight())
                .isCloseTo(2, within(0.3));
    }

    @Test
    void aHandBuiltNetworkKeepsItsLinesUnderAnotherScaling() {
        Workspace built = box(Tables.triangle());
        Workspace rescaled = built.withRecipe(built.recipe().with(DataRecipe.SCALING, Scaling.MINMAX));
        Network carried = NetworkTransfer.of(built.model(), rescaled.nextProblem(Progress.NONE))
                .orElseThrow();
        assertThat(rescaled.nextProblem(Progress.NONE).model(carried).formula().answer(3.1, 3.2))
                .containsExactly(built.model().formula().answer(3.1, 3.2), within(1e-9));
    }

    @Test
    void theOutputCanBeWorkedOutFromTheForwardPass() {
        Workspace now = HandEdits.blank(Tables.open(
                Tables.triangle().table(),
                r -> r.with(DataRecipe.SCALING, Scaling.NONE).with(NetworkRecipe.BETA, 2.0)));
        now = HandEdits.addAcross(now);
        double[] weights = {0.5, -1, 0.25, 3, -1};
        for (int p = 0; p < weights.length; p++) {
            now = HandEdits.setWeight(now, p, weights[p]);
        }
        ForwardPass pass = ForwardPass.of(now.model(), new double[] {4, 2});
        assertThat(pass.nodes().get(0).working()).isEqualTo("q = 0.5×4 − 1×2 + 0.25 = 0.25");
        assertThat(pass.nodes().get(0).result()).isEqualTo("r = 0.622");
        assertThat(pass.outputs().get(0).working()).isEqualTo("z = 3×0.622 − 1 = 0.867");
        assertThat(pass.outputs().get(0).result()).isEqualTo("σ(z) = 0.704");
    }

    @Test
    void aModelEditedOnAnotherTableDoesNotPassForOneTrainedOnIt() {
        TableSource other = TableSource.of(SyntheticShape.TRIANGLE.generate(200, 0, 9));
        Workspace edited = HandEdits.flip(Workspace.of(other, Tables.triangle().model()), 0);
        assertThat(Workspace.of(other, edited.model()).problem().split().training())
                .isEmpty();
    }
}
