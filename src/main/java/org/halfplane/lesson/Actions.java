package org.halfplane.lesson;

import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.halfplane.data.BadInput;
import org.halfplane.io.Source;
import org.halfplane.model.Descent;
import org.halfplane.model.Model;
import org.halfplane.model.Recipe;
import org.halfplane.model.Scaling;
import org.halfplane.net.Activation;
import org.halfplane.plot.View;
import org.halfplane.train.Trace;
import org.halfplane.workflow.Example;
import org.halfplane.workflow.Hand;
import org.halfplane.workflow.Shapes;
import org.halfplane.workflow.Stroke;
import org.halfplane.workflow.Workspace;

/** Reads a lesson's words as the verbs that the window's own controls call. */
final class Actions {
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

    private Actions() {}

    /** An example by name, or a shape with its rows, noise and seed. */
    static Supplier<Workspace> table(String text) {
        Phrase phrase = new Phrase(text);
        Example example = phrase.oneOf(Example.values());
        Shapes shape = example.shape();
        if (shape == null || phrase.isSpent()) {
            return phrase.end(() -> Workspace.untrained(example.source(), example.recipe()));
        }
        int rows = phrase.whole();
        double noise = phrase.number();
        int seed = phrase.whole();
        return phrase.end(() -> Workspace.untrained(Source.of(shape.generate(rows, noise, seed)), example.recipe()));
    }

    static Action parse(String text) {
        Phrase phrase = new Phrase(text);
        return phrase.end(
                switch (phrase.oneOf(Verb.values())) {
                    case SET -> set(phrase);
                    case TRAIN -> Stage::train;
                    case STEP -> Stage::step;
                    case REPLAY_BEST -> edit(Actions::replayBest);
                    case BLANK -> edit(Hand::blank);
                    case ADD -> with(stroke(phrase), Hand::add);
                    case MOVE -> {
                        int node = phrase.node();
                        yield with(stroke(phrase), (now, line) -> Hand.move(now, existing(now, node), line));
                    }
                    case FLIP -> with(phrase.node(), (now, node) -> Hand.flip(now, existing(now, node)));
                    case MUTE -> with(phrase.node(), (now, node) -> Hand.mute(now, existing(now, node), true));
                    case PIN -> with(phrase.node(), (now, node) -> Hand.pin(now, existing(now, node), true));
                    case AT_LEAST -> with(phrase.whole(), Hand::atLeast);
                    case LAYERS ->
                        with(
                                phrase.rest().stream()
                                        .map(word -> Phrase.only(word, View.Layer.values()))
                                        .toList(),
                                Actions::showOnly);
                    case TAB -> on(phrase.oneOf(Stage.Tab.values()), Stage::open);
                    case HOVER -> on(phrase.node(), Stage::hover);
                    case SPEED -> on(Math.max(1, phrase.number()), Stage::pace);
                });
    }

    private static Action set(Phrase phrase) {
        return switch (phrase.oneOf(Setting.values())) {
            case BETA -> {
                double beta = phrase.number();
                yield with(Recipe.DEFAULT.with(r -> r.beta = beta).beta(), Workspace::withBeta);
            }
            case HIDDEN -> recipe(phrase.whole(), (r, value) -> r.hidden = value);
            case HOLD -> recipe(phrase.oneOf(List.of("on", "off")), (r, word) -> r.holdSteepness = word.equals("on"));
            case ACTIVATION -> recipe(phrase.oneOf(Activation.values()), (r, value) -> r.activation = value);
            case SCALING -> recipe(phrase.oneOf(Scaling.values()), (r, value) -> r.scaling = value);
            case METHOD -> recipe(phrase.oneOf(Recipe.Method.values()), (r, value) -> r.method = value);
            case HOLDOUT -> recipe(phrase.number(), (r, value) -> r.holdout = value);
            case SEED -> recipe(phrase.whole(), (r, value) -> r.seed = value);
            case TARGETS -> recipe(phrase.rest(), (r, names) -> r.targets = names);
            case INPUTS -> recipe(phrase.rest(), (r, names) -> r.inputs = names);
            case LOGGED -> recipe(phrase.rest(), (r, names) -> r.logged = names);
            case RATE -> descent(phrase.number(), Descent::withRate);
            case MOMENTUM -> descent(phrase.number(), Descent::withMomentum);
            case BATCH -> descent(phrase.whole(), Descent::withBatch);
            case DECAY -> descent(phrase.number(), Descent::withDecay);
            case EPOCHS -> descent(phrase.whole(), Descent::withEpochs);
        };
    }

    private static <T> Action on(T value, BiConsumer<Stage, T> verb) {
        return stage -> verb.accept(stage, value);
    }

    private static Action edit(UnaryOperator<Workspace> change) {
        return on(change, Stage::edit);
    }

    private static <T> Action with(T value, BiFunction<Workspace, T, Workspace> verb) {
        return edit(now -> verb.apply(now, value));
    }

    private static <T> Action recipe(T value, BiConsumer<Recipe.Draft, T> set) {
        Consumer<Recipe.Draft> change = draft -> set.accept(draft, value);
        // A value out of range is refused now, while its line in the file is known.
        Recipe.DEFAULT.with(change);
        return edit(now -> now.withRecipe(now.recipe().with(change)));
    }

    private static <T> Action descent(T value, BiFunction<Descent, T, Descent> change) {
        return recipe(value, (draft, given) -> draft.descent = change.apply(draft.descent, given));
    }

    private static Stroke stroke(Phrase phrase) {
        return new Stroke(phrase.number(), phrase.number(), phrase.number(), phrase.number());
    }

    private static int existing(Workspace now, int node) {
        if (node >= now.model().network().hidden()) {
            throw new BadInput("The network has no " + Model.nodeName(node) + ". Reset the lesson’s step.");
        }
        return node;
    }

    private static Workspace showOnly(Workspace now, List<View.Layer> layers) {
        View view = now.view();
        for (View.Layer layer : View.Layer.values()) {
            view = view.showing(layer, layers.contains(layer));
        }
        return now.withView(view);
    }

    private static Workspace replayBest(Workspace now) {
        List<Trace.Step> steps = now.trace().steps();
        return now.replay(IntStream.range(0, steps.size())
                .boxed()
                .min(Comparator.comparingDouble(i -> steps.get(i).heldOut()))
                .orElseThrow(() -> new BadInput("There is no training to replay. Reset the lesson’s step.")));
    }
}
