package org.halfplane.lesson;

import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.halfplane.io.table.TableSource;
import org.halfplane.model.Descent;
import org.halfplane.model.FitTrace;
import org.halfplane.model.Model;
import org.halfplane.model.Recipe;
import org.halfplane.model.Scaling;
import org.halfplane.net.Activation;
import org.halfplane.plot.ViewSettings;
import org.halfplane.text.BadInput;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.edit.DrawnLine;
import org.halfplane.workflow.edit.HandEdits;
import org.halfplane.workflow.examples.Example;
import org.halfplane.workflow.examples.SyntheticShape;

/** Reads a lesson's words as the verbs that the window's own controls call. */
final class ActionParser {
    private enum Verb {
        SET,
        TRAIN,
        STEP,
        REPLAY_BEST,
        BLANK,
        ADD,
        MOVE,
        FLIP,
        MUTE,
        PIN,
        AT_LEAST,
        LAYERS,
        TAB,
        HOVER,
        SPEED
    }

    private enum Setting {
        HIDDEN,
        BETA,
        HOLD,
        ACTIVATION,
        SCALING,
        METHOD,
        RATE,
        MOMENTUM,
        BATCH,
        DECAY,
        EPOCHS,
        HOLDOUT,
        SEED,
        TARGETS,
        INPUTS,
        LOGGED
    }

    private ActionParser() {}

    /** An example by name, or a shape with its rows, noise and seed. */
    static Supplier<Workspace> table(String text) {
        WordReader reader = new WordReader(text);
        Example example = reader.oneOf(Example.values());
        SyntheticShape shape = example.shape();
        if (shape == null || reader.isSpent()) {
            return reader.end(() -> Workspace.untrained(example.source(), example.recipe()));
        }
        int rows = reader.whole();
        double noise = reader.number();
        int seed = reader.whole();
        return reader.end(
                () -> Workspace.untrained(TableSource.of(shape.generate(rows, noise, seed)), example.recipe()));
    }

    static LessonAction parse(String text) {
        WordReader reader = new WordReader(text);
        return reader.end(
                switch (reader.oneOf(Verb.values())) {
                    case SET -> set(reader);
                    case TRAIN -> ActionTarget::train;
                    case STEP -> ActionTarget::step;
                    case REPLAY_BEST -> edit(ActionParser::replayBest);
                    case BLANK -> edit(HandEdits::blank);
                    case ADD -> with(stroke(reader), HandEdits::add);
                    case MOVE -> {
                        int node = reader.node();
                        yield with(stroke(reader), (now, line) -> HandEdits.move(now, existing(now, node), line));
                    }
                    case FLIP -> with(reader.node(), (now, node) -> HandEdits.flip(now, existing(now, node)));
                    case MUTE -> with(reader.node(), (now, node) -> HandEdits.mute(now, existing(now, node), true));
                    case PIN -> with(reader.node(), (now, node) -> HandEdits.pin(now, existing(now, node), true));
                    case AT_LEAST -> with(reader.whole(), HandEdits::atLeast);
                    case LAYERS ->
                        with(
                                reader.rest().stream()
                                        .map(word -> WordReader.only(word, ViewSettings.Layer.values()))
                                        .toList(),
                                ActionParser::showOnly);
                    case TAB -> on(reader.oneOf(ActionTarget.Tab.values()), ActionTarget::open);
                    case HOVER -> on(reader.node(), ActionTarget::hover);
                    case SPEED -> on(Math.max(1, reader.number()), ActionTarget::pace);
                });
    }

    private static LessonAction set(WordReader reader) {
        return switch (reader.oneOf(Setting.values())) {
            case BETA -> {
                double beta = reader.number();
                yield with(Recipe.DEFAULT.with(r -> r.beta = beta).beta(), Workspace::withBeta);
            }
            case HIDDEN -> recipe(reader.whole(), (r, value) -> r.hidden = value);
            case HOLD -> recipe(reader.oneOf(List.of("on", "off")), (r, word) -> r.holdSteepness = word.equals("on"));
            case ACTIVATION -> recipe(reader.oneOf(Activation.values()), (r, value) -> r.activation = value);
            case SCALING -> recipe(reader.oneOf(Scaling.values()), (r, value) -> r.scaling = value);
            case METHOD -> recipe(reader.oneOf(Recipe.Method.values()), (r, value) -> r.method = value);
            case HOLDOUT -> recipe(reader.number(), (r, value) -> r.holdout = value);
            case SEED -> recipe(reader.whole(), (r, value) -> r.seed = value);
            case TARGETS -> recipe(reader.rest(), (r, names) -> r.targets = names);
            case INPUTS -> recipe(reader.rest(), (r, names) -> r.inputs = names);
            case LOGGED -> recipe(reader.rest(), (r, names) -> r.logged = names);
            case RATE -> descent(reader.number(), Descent::withRate);
            case MOMENTUM -> descent(reader.number(), Descent::withMomentum);
            case BATCH -> descent(reader.whole(), Descent::withBatch);
            case DECAY -> descent(reader.number(), Descent::withDecay);
            case EPOCHS -> descent(reader.whole(), Descent::withEpochs);
        };
    }

    private static <T> LessonAction on(T value, BiConsumer<ActionTarget, T> verb) {
        return target -> verb.accept(target, value);
    }

    private static LessonAction edit(UnaryOperator<Workspace> change) {
        return on(change, ActionTarget::edit);
    }

    private static <T> LessonAction with(T value, BiFunction<Workspace, T, Workspace> verb) {
        return edit(now -> verb.apply(now, value));
    }

    private static <T> LessonAction recipe(T value, BiConsumer<Recipe.Draft, T> set) {
        Consumer<Recipe.Draft> change = draft -> set.accept(draft, value);
        // A value out of range is refused now, while its line in the file is known.
        Recipe.DEFAULT.with(change);
        return edit(now -> now.withRecipe(now.recipe().with(change)));
    }

    private static <T> LessonAction descent(T value, BiFunction<Descent, T, Descent> change) {
        return recipe(value, (draft, given) -> draft.descent = change.apply(draft.descent, given));
    }

    private static DrawnLine stroke(WordReader reader) {
        return new DrawnLine(reader.number(), reader.number(), reader.number(), reader.number());
    }

    private static int existing(Workspace now, int node) {
        if (node >= now.model().network().hidden()) {
            throw new BadInput("The network has no " + Model.nodeName(node) + ". Reset the lesson’s step.");
        }
        return node;
    }

    private static Workspace showOnly(Workspace now, List<ViewSettings.Layer> layers) {
        ViewSettings view = now.view();
        for (ViewSettings.Layer layer : ViewSettings.Layer.values()) {
            view = view.showing(layer, layers.contains(layer));
        }
        return now.withView(view);
    }

    private static Workspace replayBest(Workspace now) {
        List<FitTrace.Step> steps = now.trace().steps();
        return now.replay(IntStream.range(0, steps.size())
                .boxed()
                .min(Comparator.comparingDouble(i -> steps.get(i).heldOut()))
                .orElseThrow(() -> new BadInput("There is no training to replay. Reset the lesson’s step.")));
    }
}
