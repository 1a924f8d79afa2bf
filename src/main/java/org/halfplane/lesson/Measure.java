package org.halfplane.lesson;

import static java.util.stream.Collectors.joining;

import java.util.EnumSet;
import java.util.stream.DoubleStream;
import org.halfplane.geometry.HalfPlane;
import org.halfplane.model.Model;
import org.halfplane.model.Recipe;
import org.halfplane.train.Trace;
import org.halfplane.workflow.Workspace;

/** What a lesson can print and make claims about. A score is on the held-out rows unless its name says otherwise. */
public enum Measure {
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
    RATE("learning rate"),
    DECAY("weight decay"),
    HOLD("steepness held"),
    ACTIVATION("activation"),
    SCALING("scaling"),
    METHOD("method"),
    TRAINED("trained"),
    LAYERS("layers"),
    TAB("tab"),
    HOVER("node under the pointer");

    private final String title;

    Measure(String title) {
        this.title = title;
    }

    /** Under its value in the panel. */
    public String title() {
        return title;
    }

    Reading of(Moment moment) {
        Workspace now = moment.workspace();
        Model model = now.model();
        Recipe recipe = model.recipe();
        Trace trace = now.trace();
        Gauges gauges = new Gauges(now.problem(), model);
        int[] training = now.problem().split().training();
        int[] heldOut = now.problem().split().heldOut();
        int shown = trace.indexOf(model.network());
        // These are all of H1.
        if (model.network().hidden() == 0
                && EnumSet.range(INEQUALITY, FIRST_MOVE).contains(this)) {
            return Reading.NONE;
        }
        return switch (this) {
            case CORRECT -> gauges.correct(heldOut);
            case TRAINING_CORRECT -> gauges.correct(training);
            case LINEAR_CORRECT -> gauges.linear(linear -> linear.correct(heldOut));
            case LOSS -> gauges.loss(heldOut);
            case TRAINING_LOSS -> gauges.loss(training);
            case LINEAR_LOSS -> gauges.linear(linear -> linear.loss(heldOut));
            case R2 -> gauges.r2(heldOut);
            case LINEAR_R2 -> gauges.linear(linear -> linear.r2(heldOut));
            case SIGNAL -> gauges.calledSignal(false);
            case FOUND -> gauges.calledSignal(true);
            case PEAK -> gauges.peak();
            case SATURATED -> gauges.saturated();
            case RULE -> Reading.of(gauges.rule().fits() ? gauges.rule().closest() : "no short rule");
            case AGREEMENT -> Reading.share(gauges.rule().agreement());
            case INEQUALITY -> Reading.of(HalfPlane.of(model, 0).text());
            case ON -> gauges.firstNodeIs(true);
            case OFF -> gauges.firstNodeIs(false);
            case STEEPNESS -> Reading.of(model.network().steepness(0), 3);
            case BAND -> gauges.band();
            case WEIGHT -> Reading.fixed(model.network().weight(0, 0), 4);
            case SLOPE -> Reading.fixed(gauges.slope(), 4);
            case DOWNHILL -> Reading.fixed(-recipe.descent().rate() * gauges.slope(), 4);
            case FIRST_MOVE -> firstMove(trace);
            case STEP ->
                shown < 0
                        ? Reading.NONE
                        : Reading.count(trace.steps().get(shown).number());
            case START_LOSS -> Reading.fixed(losses(trace).findFirst().orElse(Double.NaN), 3);
            case HIGHEST_LOSS -> Reading.fixed(losses(trace).max().orElse(Double.NaN), 3);
            case NODES -> Reading.count(model.network().hidden());
            case WEIGHTS -> Reading.count(model.network().shape().size());
            case ROWS -> Reading.count(training.length);
            case BETA -> Reading.of(model.network().beta(), 3);
            case RATE -> Reading.of(recipe.descent().rate(), 3);
            case DECAY -> Reading.of(recipe.descent().decay(), 3);
            case HOLD -> Reading.of(recipe.holdsSteepness() ? "on" : "off");
            case ACTIVATION -> Reading.of(Phrase.spell(recipe.activation()));
            case SCALING -> Reading.of(Phrase.spell(recipe.scaling()));
            case METHOD -> Reading.of(Phrase.spell(recipe.method()));
            case TRAINED ->
                Reading.of(!moment.training
                        && !now.isStale()
                        && !now.byHand()
                        && trace.steps().size() > 1);
            case LAYERS ->
                Reading.of(
                        now.view().layers().stream().sorted().map(Phrase::spell).collect(joining(" ")));
            case TAB -> Reading.of(Phrase.spell(moment.tab));
            case HOVER -> moment.hovered < 0 ? Reading.NONE : Reading.of(Model.nodeName(moment.hovered));
        };
    }

    /** A long fit keeps only some of its steps, and the first may be gone. */
    private static Reading firstMove(Trace trace) {
        var steps = trace.steps();
        return steps.size() > 1 && steps.get(1).number() == 1
                ? Reading.fixed(
                        steps.get(1).network().weight(0, 0)
                                - steps.get(0).network().weight(0, 0),
                        4)
                : Reading.NONE;
    }

    private static DoubleStream losses(Trace trace) {
        return trace.steps().stream().mapToDouble(Trace.Step::training);
    }
}
