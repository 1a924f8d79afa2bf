package org.halfplane.lesson;

import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.halfplane.io.table.TableSource;
import org.halfplane.model.FitTrace;
import org.halfplane.model.Model;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.model.recipe.Setting;
import org.halfplane.plot.ViewSettings.Layer;
import org.halfplane.text.BadInput;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.edit.DrawnLine;
import org.halfplane.workflow.edit.HandEdits;
import org.halfplane.workflow.examples.Example;
import org.halfplane.workflow.examples.SyntheticShape;

/** Parses the actions in a lesson file into the same calls that the window's controls make. */
final class ActionParser {
    /** The word that begins an action, and the parser of the words after it. */
    private record Verb(String word, Function<WordReader, LessonAction> parser) {}

    private static final List<Verb> VERBS = List.of(
            new Verb("set", ActionParser::set),
            new Verb("train", reader -> ActionTarget::train),
            new Verb("step", reader -> ActionTarget::step),
            new Verb("replay-best", reader -> edit(ActionParser::replayBest)),
            new Verb("blank", reader -> edit(HandEdits::blank)),
            new Verb("add", reader -> with(drawnLine(reader), HandEdits::add)),
            new Verb("move", ActionParser::move),
            new Verb("flip", reader -> onNode(reader.node(), HandEdits::flip)),
            new Verb("mute", reader -> onNode(reader.node(), (now, node) -> HandEdits.mute(now, node, true))),
            new Verb("pin", reader -> onNode(reader.node(), (now, node) -> HandEdits.pin(now, node, true))),
            new Verb("at-least", reader -> with(reader.integer(), HandEdits::atLeast)),
            new Verb("layers", ActionParser::showOnly),
            new Verb("tab", reader -> on(reader.oneOf(ActionTarget.Tab.values()), ActionTarget::open)),
            new Verb("hover", reader -> on(reader.node(), ActionTarget::hover)),
            new Verb("speed", reader -> on(Math.max(1, reader.number()), ActionTarget::pace)));

    private ActionParser() {}

    /** Parses a "table:" line: an example's name, followed for a generated shape by optional rows, noise and seed. */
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
        return reader.end(reader.oneOf(VERBS, Verb::word).parser().apply(reader));
    }

    private static LessonAction move(WordReader reader) {
        int moved = reader.node();
        DrawnLine line = drawnLine(reader);
        return onNode(moved, (now, node) -> HandEdits.move(now, node, line));
    }

    private static LessonAction set(WordReader reader) {
        Setting<?> setting = reader.oneOf(Recipe.SETTINGS, SettingMeasure::wordFor);
        // Apply the value now, so that one that is out of range is reported with its line number.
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

    private static LessonAction onNode(int node, BiFunction<Workspace, Integer, Workspace> verb) {
        return edit(now -> verb.apply(now, existing(now, node)));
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

    private static LessonAction showOnly(WordReader reader) {
        Set<Layer> layers = EnumSet.noneOf(Layer.class);
        while (!reader.atEnd()) {
            layers.add(reader.oneOf(Layer.values()));
        }
        return edit(now -> now.withView(now.view().withLayers(layers)));
    }

    private static Workspace replayBest(Workspace now) {
        List<FitTrace.Step> steps = now.trace().steps();
        return now.replay(IntStream.range(0, steps.size())
                .boxed()
                .min(Comparator.comparingDouble(i -> steps.get(i).heldOut()))
                .orElseThrow(() -> new BadInput("There is no training to replay. Reset the lesson’s step.")));
    }
}
