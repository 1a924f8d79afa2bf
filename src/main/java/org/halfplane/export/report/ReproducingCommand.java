package org.halfplane.export.report;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.halfplane.data.TableFingerprint;
import org.halfplane.io.table.ReadOptions;
import org.halfplane.io.table.TableSource;
import org.halfplane.model.Model;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.model.recipe.Setting;
import org.halfplane.problem.Problem;
import org.halfplane.text.Formats;
import org.jspecify.annotations.Nullable;

/** The {@code train} command that reproduces a model, with caveats about anything it does not reproduce. */
public final class ReproducingCommand {
    private final TableSource source;
    private final Problem problem;
    private final Model model;
    private final boolean trainedOnThisTable;
    private final List<String> words = new ArrayList<>(List.of("halfplane", "train"));

    ReproducingCommand(TableSource source, Problem problem, Model model) {
        this.source = source;
        this.problem = problem;
        this.model = model;
        trainedOnThisTable =
                problem.table().fingerprint().hasSameRows(model.origin().fingerprint());
        String table = !trainedOnThisTable ? "TABLE" : problem.table().name();
        words.add(table.startsWith("-") ? "./" + table : table);
        readOptions(source.options());
        option("--background", name(source.background()));
        option("--test", name(source.test()));
        Recipe.SETTINGS.forEach(this::setting);
        option("--out", "model.json");
    }

    /** The command, quoted for a POSIX shell. Empty if no command can give this network. */
    String command() {
        String line = words.stream().map(ReproducingCommand::quoted).collect(Collectors.joining(" "));
        return model.origin().edited() ? "" : line;
    }

    List<String> caveats() {
        if (model.origin().edited()) {
            return List.of(
                    "This model was edited by hand, or its training was stopped or continued by hand, so no command reproduces it. Keep its model file.");
        }
        List<String> caveats = new ArrayList<>();
        if (!trainedOnThisTable) {
            caveats.add(
                    "The model was trained on another table, or on this one read in another way. Put that table, with its reading options, in place of TABLE.");
        } else if (source.file() == null || source.table() != problem.table()) {
            caveats.add(
                    "The table on screen is not a file as it was read. Save it as a table under the name in the command first.");
        }
        TableFingerprint trainedOn = model.origin().fingerprint();
        if (trainedOn.anyOrder() == TableFingerprint.UNKNOWN) {
            caveats.add("The model was trained by Halfplane 0.1.0. The command gives a similar one, and not the same.");
        } else if (trainedOnThisTable
                && trainedOn.inOrder() != problem.table().fingerprint().inOrder()) {
            caveats.add(
                    "The rows were in another order in training. The command gives the same model only in that order.");
        }
        if (!model.isAsTrained()) {
            caveats.add("After training, β was moved by hand to "
                    + Formats.exact(model.network().beta()) + ". The command gives the network as it was before.");
        }
        if (model.cut() != Model.EVEN_CUT) {
            caveats.add("The cut was then set by hand to " + Formats.exact(model.cut()) + ".");
        }
        return caveats;
    }

    private static @Nullable Path name(@Nullable Path file) {
        return file == null ? null : file.getFileName();
    }

    private void readOptions(ReadOptions options) {
        Character separator = options.separator();
        option("--sheet", options.sheet());
        option("--separator", separator != null && separator == '\t' ? "tab" : separator);
        option("--decimal", options.decimal());
        option("--header-line", options.headerLine());
        options.missing().forEach(word -> option("--missing", word));
        flag("--keep-sentinels", !options.sentinels());
        option("--censored", options.censored() == ReadOptions.AUTO.censored() ? null : options.censored());
        options.numbers().forEach(name -> option("--as-number", name));
        options.labels().forEach(name -> option("--as-text", name));
    }

    /** Also writes out default values that affect the result, because a later version may change its defaults. */
    private void setting(Setting<?> setting) {
        Recipe recipe = model.recipe();
        if (recipe.get(setting) instanceof Boolean on) {
            flag(setting.option(), on);
            flag(setting.option().replace("--", "--no-"), !on && setting.isInferred() && setting.appliesTo(recipe));
        } else if (setting.appliesTo(recipe) || !recipe.get(setting).equals(setting.defaultValue())) {
            recipe.words(setting).forEach(word -> option(setting.option(), word));
        }
    }

    private void flag(String name, boolean on) {
        if (on) {
            words.add(name);
        }
    }

    private void option(String name, @Nullable Object value) {
        if (value == null) {
            return;
        }
        String text = value instanceof Enum<?> constant ? Formats.word(constant) : value.toString();
        words.addAll(text.startsWith("-") ? List.of(name + "=" + text) : List.of(name, text));
    }

    /** The word as a POSIX shell takes it. */
    public static String quoted(String word) {
        return word.matches("[\\w.,/-][\\w.,/=-]*") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
