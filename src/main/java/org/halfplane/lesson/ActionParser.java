package org.halfplane.lesson;

import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.halfplane.io.table.TableSource;
import org.halfplane.model.FitTrace;
import org.halfplane.model.Model;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.model.recipe.Setting;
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

    private ActionParser() {}

    /** An example by name, or a shape with its rows, noise and seed. */
    static Supplier<Workspace> table(String text) {
        WordReader reader = new WordReader(text);
        Example example = reader.oneOf(Example.values());
        SyntheticShape shape = example.shape();
        if (shape == null || reader.atEnd()) {
            return reader.end(() -> Workspace.untrained(example.source(), example.recipe()));
        }
        int rows = reader.integer();
        double noise = reader.number();
        int seed = reader.integer();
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
                    case ADD -> with(drawnLine(reader), HandEdits::add);
                    case MOVE -> {
                        int node = reader.node();
                        yield with(drawnLine(reader), (now, line) -> HandEdits.move(now, existing(now, node), line));
                    }
                    case FLIP -> with(reader.node(), (now, node) -> HandEdits.flip(now, existing(now, node)));
                    case MUTE -> with(reader.node(), (now, node) -> HandEdits.mute(now, existing(now, node), true));
                    case PIN -> with(reader.node(), (now, node) -> HandEdits.pin(now, existing(now, node), true));
                    case AT_LEAST -> with(reader.integer(), HandEdits::atLeast);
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
        Setting<?> setting = reader.oneOf(Recipe.SETTINGS, SettingMeasure::wordFor);
        // A value that is out of range is refused now, while its line in the file is known.
        Recipe changed = Recipe.DEFAULT.withWords(setting, reader.rest());
        return edit(now -> setting == NetworkRecipe.BETA
                ? now.withBeta(changed.network().beta())
                : now.withRecipe(now.recipe().copying(changed, setting)));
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

    private static DrawnLine drawnLine(WordReader reader) {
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
