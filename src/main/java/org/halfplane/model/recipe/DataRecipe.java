package org.halfplane.model.recipe;

import java.util.ArrayList;
import java.util.List;
import org.halfplane.model.recipe.SettingType.Choice;
import org.halfplane.model.recipe.SettingType.Columns;
import org.halfplane.model.recipe.SettingType.Decimal;
import org.halfplane.model.recipe.SettingType.Text;
import org.halfplane.text.Formats;
import org.jspecify.annotations.Nullable;

/** What a model learns from: the columns, by their exact names, and the rows. With a table it makes a problem. */
public record DataRecipe(SettingValues values) {
    /** In the order of their declarations. */
    static final List<Setting<?>> SETTINGS = new ArrayList<>();

    public static final Setting<List<String>> TARGETS = declare(
            "targets",
            "--target",
            "Predicts",
            new Columns("COL"),
            List.of(),
            "The column to predict. Repeatable for numbers.");
    public static final Setting<Task> TASK = declare(
                    "task",
                    "--task",
                    "Task",
                    new Choice<>(List.of(Task.values()), Formats::word),
                    Task.CLASSIFY,
                    "Classes or numbers.")
            .inferredFromTable();
    public static final Setting<List<String>> INPUTS = declare(
            "inputs",
            "--input",
            "Inputs",
            new Columns("COL"),
            List.of(),
            "An input (default: every usable column). Repeatable.");
    public static final Setting<List<String>> LOGGED = declare(
            "logged", "--log", "Logged", new Columns("COL"), List.of(), "An input or target to log. Repeatable.");
    public static final Setting<List<String>> CATEGORIES = declare(
            "categories",
            "--category",
            "Taken as categories",
            new Columns("COL"),
            List.of(),
            "Numbers to take as categories. Repeatable.");
    public static final Setting<String> WEIGHT =
            declare("weight", "--weight", "Weight column", new Text("COL", true, null), "", "Each row's weight.");
    public static final Setting<Boolean> BALANCE = declare(
                    "balance",
                    "--balance",
                    "Balance classes",
                    new SettingType.Flag(),
                    false,
                    "Give every class the same total weight.")
            .inferredFromTable()
            .onlyIf(recipe -> recipe.data().task() == Task.CLASSIFY)
            .inOlderFiles(recipe -> recipe.data().weight() != null);
    public static final Setting<String> GROUP = declare(
            "group",
            "--group",
            "Group column",
            new Text("COL", true, null),
            "",
            "Rows that share its value stay together in every split.");
    public static final Setting<String> SIGNAL = declare(
            "signal", "--signal", "Signal", new Text("CLASS", false, null), "", "Which of two classes is the signal.");
    public static final Setting<String> FILTER = declare(
            "filter",
            "--where",
            "Filter",
            new Text("CONDITION", false, ""),
            "",
            "Use only the rows that meet it, such as 'Total > 95'.");
    public static final Setting<List<Integer>> EXCLUDED = declare(
            "excluded_rows",
            "--exclude",
            "Left out",
            new SettingType.Rows("ROW,..."),
            List.of(),
            "Rows to leave out, counted from 1.");
    public static final Setting<Double> HOLDOUT = declare(
                    "holdout",
                    "--holdout",
                    "Held-out share",
                    new Decimal("FRACTION"),
                    0.25,
                    "The share of rows held out; 0 trains on every row.")
            .mustBe("at least 0 and below 1", share -> share >= 0 && share < 1);
    public static final Setting<SplitMethod> SPLIT = declare(
                    "split",
                    "--split",
                    "Split",
                    new Choice<>(List.of(SplitMethod.values()), SplitMethod::title),
                    SplitMethod.RANDOM,
                    "Hold out random rows with their copies, the latest rows, or random rows one by one.")
            .inferredFromTable()
            .inOlderFiles(recipe -> SplitMethod.ROWS);
    public static final Setting<String> TIME = declare(
            "time",
            "--time",
            "Time column",
            new Text("COL", true, null),
            "",
            "The dates or numbers that order a split in time (default: the order of the rows).");
    public static final Setting<Boolean> KEEP_WILD = declare(
                    "keep_wild",
                    "--keep-wild",
                    "Keep wild cells",
                    new SettingType.Flag(),
                    false,
                    "Use rows with a wild cell or a class of their own, and set no fences.")
            .inOlderFiles(recipe -> true);
    public static final Setting<Scaling> SCALING = declare(
            "scaling",
            "--scaling",
            "Scaling",
            new Choice<>(List.of(Scaling.values()), Scaling::title),
            Scaling.STANDARD,
            "How inputs are scaled.");
    public static final Setting<Long> SEED =
            declare("seed", "--seed", "Seed", new SettingType.Seed("N"), 1L, "Decides the split and the start.");

    private static <T> Setting<T> declare(
            String key, String option, String title, SettingType<T> type, T defaultValue, String help) {
        Setting<T> setting = new Setting<>(key, option, title, type, defaultValue, help);
        SETTINGS.add(setting);
        return setting;
    }

    public List<String> targets() {
        return values.get(TARGETS);
    }

    public Task task() {
        return values.get(TASK);
    }

    public List<String> inputs() {
        return values.get(INPUTS);
    }

    public List<String> logged() {
        return values.get(LOGGED);
    }

    public List<String> categories() {
        return values.get(CATEGORIES);
    }

    public @Nullable String weight() {
        return nullIfEmpty(WEIGHT);
    }

    public @Nullable String group() {
        return nullIfEmpty(GROUP);
    }

    /** Null if it is left to the names of the classes. */
    public @Nullable String signal() {
        return nullIfEmpty(SIGNAL);
    }

    public String filter() {
        return values.get(FILTER);
    }

    /** Counted from 0. */
    public List<Integer> excluded() {
        return values.get(EXCLUDED);
    }

    public double holdout() {
        return values.get(HOLDOUT);
    }

    public Scaling scaling() {
        return values.get(SCALING);
    }

    public long seed() {
        return values.get(SEED);
    }

    public boolean balancesClasses() {
        return values.get(BALANCE) && task() == Task.CLASSIFY;
    }

    public SplitMethod split() {
        return values.get(SPLIT);
    }

    /** Null if the rows are in time order as they stand. */
    public @Nullable String time() {
        return nullIfEmpty(TIME);
    }

    public boolean keepsWild() {
        return values.get(KEEP_WILD);
    }

    private @Nullable String nullIfEmpty(Setting<String> setting) {
        return values.get(setting).isEmpty() ? null : values.get(setting);
    }
}
