package org.halfplane.lesson;

import static java.util.stream.Collectors.joining;
import static org.halfplane.lesson.MeasureValue.NONE;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.DoubleStream;
import org.halfplane.geometry.HalfPlane;
import org.halfplane.model.FitTrace;
import org.halfplane.model.Model;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.net.Network;
import org.halfplane.plot.ViewSettings;
import org.halfplane.workflow.Workspace;

/** The measures of the model and the window. A score is on the held-out rows unless its name says otherwise. */
public enum ModelMeasure implements Measure {
    CORRECT("held out correct"),
    TRAINING_CORRECT("training correct"),
    LINEAR_CORRECT("linear model correct"),
    LOSS("held-out loss"),
    TRAINING_LOSS("training loss"),
    LINEAR_LOSS("linear model’s loss"),
    R2("held-out R²"),
    LINEAR_R2("linear model’s R²"),
    SIGNAL("rows called signal"),
    FOUND("of the signal found"),
    PEAK("highest output"),
    SATURATED("outputs saturated"),
    RULE("rule"),
    AGREEMENT("agreement with the rule"),
    INEQUALITY("H1 is on where"),
    ON("rows with H1 on"),
    OFF("rows with H1 off"),
    STEEPNESS("H1’s steepness β|w|"),
    BAND("width of H1’s band"),
    WEIGHT("H1’s first weight"),
    SLOPE("∂loss/∂w"),
    DOWNHILL("−rate × slope"),
    FIRST_MOVE("first step’s change"),
    STEP("steps taken"),
    START_LOSS("loss at the start"),
    HIGHEST_LOSS("highest loss"),
    NODES("hidden nodes"),
    WEIGHTS("weights"),
    ROWS("training rows"),
    BETA("β"),
    HOLD("steepness held"),
    TRAINED("trained"),
    LAYERS("layers"),
    TAB("tab"),
    HOVER("node under the pointer");

    private final String title;

    ModelMeasure(String title) {
        this.title = title;
    }

    @Override
    public String word() {
        return WordReader.spell(this);
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public MeasureValue of(WindowSnapshot snapshot) {
        Workspace now = snapshot.workspace();
        Model model = now.model();
        Recipe recipe = model.recipe();
        FitTrace trace = now.trace();
        RowMeasures measures = new RowMeasures(now.problem(), model);
        int[] training = now.problem().split().training();
        int[] heldOut = now.problem().split().heldOut();
        Network network = model.network();
        List<FitTrace.Step> steps = trace.steps();
        int shown = trace.indexOf(network);
        // These measures describe H1, so they need a hidden node.
        if (network.hidden() == 0 && EnumSet.range(INEQUALITY, FIRST_MOVE).contains(this)) {
            return NONE;
        }
        return switch (this) {
            case CORRECT -> measures.correct(heldOut);
            case TRAINING_CORRECT -> measures.correct(training);
            case LINEAR_CORRECT -> measures.linear(linear -> linear.correct(heldOut));
            case LOSS -> measures.loss(heldOut);
            case TRAINING_LOSS -> measures.loss(training);
            case LINEAR_LOSS -> measures.linear(linear -> linear.loss(heldOut));
            case R2 -> measures.r2(heldOut);
            case LINEAR_R2 -> measures.linear(linear -> linear.r2(heldOut));
            case SIGNAL -> measures.calledSignal(false);
            case FOUND -> measures.calledSignal(true);
            case PEAK -> measures.highestOutput();
            case SATURATED -> measures.saturated();
            case RULE ->
                MeasureValue.of(measures.rule().fits() ? measures.rule().closest() : "no short rule");
            case AGREEMENT -> MeasureValue.share(measures.rule().agreement());
            case INEQUALITY -> MeasureValue.of(HalfPlane.of(model, 0).text());
            case ON -> measures.firstNodeIs(true);
            case OFF -> measures.firstNodeIs(false);
            case STEEPNESS -> MeasureValue.of(network.steepness(0), 3);
            case BAND -> measures.bandWidth();
            case WEIGHT -> MeasureValue.fixed(network.weight(0, 0), 4);
            case SLOPE -> MeasureValue.fixed(measures.slope(), 4);
            case DOWNHILL -> MeasureValue.fixed(-recipe.get(NetworkRecipe.RATE) * measures.slope(), 4);
            case FIRST_MOVE -> firstMove(steps);
            case STEP -> shown < 0 ? NONE : MeasureValue.count(steps.get(shown).number());
            case START_LOSS -> MeasureValue.fixed(losses(steps).findFirst().orElse(Double.NaN), 3);
            case HIGHEST_LOSS -> MeasureValue.fixed(losses(steps).max().orElse(Double.NaN), 3);
            case NODES -> MeasureValue.count(network.hidden());
            case WEIGHTS -> MeasureValue.count(network.shape().size());
            case ROWS -> MeasureValue.count(training.length);
            case BETA -> MeasureValue.of(network.beta(), 3);
            case HOLD -> MeasureValue.of(recipe.network().holdsSteepness() ? "on" : "off");
            case TRAINED -> MeasureValue.of(!snapshot.training && !now.isStale() && !now.byHand() && steps.size() > 1);
            case LAYERS -> MeasureValue.of(spell(now.view().layers()));
            case TAB -> MeasureValue.of(WordReader.spell(snapshot.tab));
            case HOVER -> snapshot.hovered < 0 ? NONE : MeasureValue.of(Model.nodeName(snapshot.hovered));
        };
    }

    /** The change in H1's first weight in step 1. A long fit keeps only some steps, so that one may be gone. */
    private static MeasureValue firstMove(List<FitTrace.Step> steps) {
        if (steps.size() < 2 || steps.get(1).number() != 1) {
            return NONE;
        }
        double start = steps.get(0).network().weight(0, 0);
        return MeasureValue.fixed(steps.get(1).network().weight(0, 0) - start, 4);
    }

    private static String spell(Set<ViewSettings.Layer> layers) {
        return layers.stream().sorted().map(WordReader::spell).collect(joining(" "));
    }

    private static DoubleStream losses(List<FitTrace.Step> steps) {
        return steps.stream().mapToDouble(FitTrace.Step::training);
    }
}
