package org.halfplane.ui.state.tabs;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import org.halfplane.concurrent.Progress;
import org.halfplane.data.Table;
import org.halfplane.io.table.ReadOptions;
import org.halfplane.io.table.TableSource;
import org.halfplane.model.FitTrace;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.model.recipe.Setting;
import org.halfplane.model.recipe.Task;
import org.halfplane.text.BadInput;
import org.halfplane.ui.state.Dialogs;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.ui.state.files.WorkspaceLoader;
import org.halfplane.ui.state.jobs.BackgroundTasks;
import org.halfplane.ui.state.jobs.DerivedValue;
import org.halfplane.ui.state.jobs.Job;
import org.halfplane.ui.state.jobs.LatestJob;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.advice.DefaultRecipe;
import org.halfplane.workflow.advice.Doubt;
import org.halfplane.workflow.advice.TableOverview;
import org.halfplane.workflow.advice.TaskGuess;
import org.jspecify.annotations.Nullable;

/** Changes to the table's columns, rows and files. Whatever reads a whole column runs in the background. */
public final class DataActions {
    /** The settings that a new choice of targets decides. */
    private static final List<Setting<?>> SET_BY_TARGETS = List.of(
            DataRecipe.TARGETS,
            DataRecipe.TASK,
            DataRecipe.INPUTS,
            DataRecipe.SIGNAL,
            DataRecipe.WEIGHT,
            DataRecipe.BALANCE,
            DataRecipe.GROUP,
            DataRecipe.SPLIT,
            DataRecipe.TIME);

    private final WorkspaceEditor editor;
    private final BackgroundTasks tasks;
    private final Dialogs dialogs;
    private final WorkspaceLoader loader;
    private final DerivedValue<TableOverview> overview;
    private final LatestJob retargeting;

    /** How a numeric column enters the network. */
    public enum Form {
        PLAIN,
        LOG,
        CATEGORY;

        public static Form of(Recipe recipe, String name) {
            DataRecipe data = recipe.data();
            return data.categories().contains(name) ? CATEGORY : data.logged().contains(name) ? LOG : PLAIN;
        }
    }

    public DataActions(WorkspaceEditor editor, BackgroundTasks tasks, Dialogs dialogs, WorkspaceLoader loader) {
        this.editor = editor;
        this.tasks = tasks;
        this.dialogs = dialogs;
        this.loader = loader;
        Function<Workspace, ?> key = now -> {
            DataRecipe data = now.recipe().data();
            return List.of(now.table(), data.targets(), data.task());
        };
        var always = new SimpleBooleanProperty(true);
        overview = DerivedValue.of(
                editor, tasks, always, key, (now, progress) -> TableOverview.of(now.table(), now.recipe()));
        retargeting = tasks.latestJob();
    }

    /** Null until the first overview is ready. After the table changes, it describes the old one for a moment. */
    public ReadOnlyObjectProperty<@Nullable TableOverview> overview() {
        return overview;
    }

    /** @param task null to infer it */
    public void setTargets(List<String> targets, @Nullable Task task) {
        Workspace before = editor.workspace();
        Table table = before.table();
        Job<Recipe> retarget = progress -> {
            Task chosen = task == null ? TaskGuess.of(table, targets) : task;
            return DefaultRecipe.retarget(table, before.recipe(), targets, chosen);
        };
        retargeting.replace(retarget, next -> {
            if (editor.workspace().table() == table) {
                editor.changeRecipe("Predict", recipe -> recipe.copying(next, SET_BY_TARGETS));
            }
        });
    }

    public void setInputs(Collection<String> names, boolean on) {
        Workspace now = editor.workspace();
        Set<String> ticked = new HashSet<>(now.recipe().data().inputs());
        names.forEach(on ? ticked::add : ticked::remove);
        List<String> columns = now.table().names();
        editor.set(DataRecipe.INPUTS, columns.stream().filter(ticked::contains).toList());
    }

    public void setForm(Collection<String> names, Form form) {
        DataRecipe data = editor.workspace().recipe().data();
        List<String> logged = withItems(data.logged(), names, form == Form.LOG);
        List<String> categories = withItems(data.categories(), names, form == Form.CATEGORY);
        String name = form == Form.LOG ? "Logarithm" : "Column's form";
        editor.changeRecipe(
                name, recipe -> recipe.with(DataRecipe.LOGGED, logged).with(DataRecipe.CATEGORIES, categories));
    }

    /** Makes a column the group, so that it stops being an input. The name is empty for none. */
    public void setGroup(String name) {
        List<String> inputs = withItems(editor.workspace().recipe().data().inputs(), List.of(name), false);
        editor.changeRecipe(
                DataRecipe.GROUP.title(),
                recipe -> recipe.with(DataRecipe.GROUP, name).with(DataRecipe.INPUTS, inputs));
    }

    /** The name is empty for none. The weights decide whether the classes start balanced. */
    public void setWeight(String name) {
        Table table = editor.workspace().table();
        changeInBackground(DataRecipe.WEIGHT.title(), recipe -> DefaultRecipe.withWeight(table, recipe, name));
    }

    public void takeOtherReading(Doubt doubt) {
        changeInBackground(doubt.action(), doubt.change());
    }

    /** Starts again if the settings have changed meanwhile, and does nothing if the table has. */
    private void changeInBackground(String name, UnaryOperator<Recipe> change) {
        Workspace before = editor.workspace();
        tasks.latestJob().replace(progress -> change.apply(before.recipe()), next -> {
            Workspace now = editor.workspace();
            if (now.table() == before.table() && now.recipe().equals(before.recipe())) {
                editor.changeRecipe(name, recipe -> next);
            } else if (now.table() == before.table()) {
                changeInBackground(name, change);
            }
        });
    }

    /** A copy of the list with these items added at its end, or removed. */
    private static <T> List<T> withItems(List<T> list, Collection<T> items, boolean included) {
        List<T> changed = new ArrayList<>(list);
        changed.removeAll(items);
        changed.addAll(included ? items : List.of());
        return changed;
    }

    /** Excludes a row, or includes it again. */
    public void toggleRow(int row) {
        List<Integer> excluded = editor.workspace().recipe().data().excluded();
        boolean out = excluded.contains(row);
        List<Integer> next = withItems(excluded, List.of(row), !out);
        editor.changeRecipe(out ? "Include a row" : "Exclude a row", recipe -> recipe.with(DataRecipe.EXCLUDED, next));
    }

    public static boolean hasTestRows(Workspace now) {
        return now.table().testFrom() < now.table().rows();
    }

    /** Asks for a file of held-out rows. If there is one already, goes back to a random hold-out. */
    public void toggleTestFile() {
        toggleFile("Test file", hasTestRows(editor.workspace()), this::setTestFile);
    }

    public void toggleBackground() {
        toggleFile("Background file", editor.workspace().source().background() != null, this::setBackground);
    }

    private void toggleFile(String title, boolean isPresent, Consumer<@Nullable Path> set) {
        if (isPresent) {
            set.accept(null);
        } else {
            dialogs.fileToOpen(title, Dialogs.FileKind.TABLES).ifPresent(set);
        }
    }

    private void setTestFile(@Nullable Path file) {
        double holdout = file == null ? Recipe.DEFAULT.data().holdout() : 0;
        UnaryOperator<Recipe> setHoldout = recipe -> recipe.with(DataRecipe.HOLDOUT, holdout);
        change("Test file", (source, progress) -> source.withTest(file, progress), setHoldout);
    }

    private void setBackground(@Nullable Path file) {
        change("Background file", (source, progress) -> source.withBackground(file, progress), r -> r);
    }

    /** @param failed runs if the table cannot be read, after the message has been shown */
    public void reread(ReadOptions options, Runnable failed) {
        Workspace now = editor.workspace();
        Job<Workspace> read = progress -> withSameSettings(now, now.source().reread(options, progress), r -> r);
        loader.load("Read again", read, loaded -> {}, thrown -> {
            tasks.report(thrown);
            failed.run();
        });
    }

    private void change(
            String name, BiFunction<TableSource, Progress, TableSource> read, UnaryOperator<Recipe> change) {
        Workspace now = editor.workspace();
        loader.load(name, progress -> withSameSettings(now, read.apply(now.source(), progress), change));
    }

    /** Keeps the settings for a changed table. One that cannot be trained on is still shown, so that the user can see what to correct next. */
    private static Workspace withSameSettings(Workspace now, TableSource source, UnaryOperator<Recipe> change) {
        Recipe recipe = now.recipe();
        try {
            recipe = change.apply(DefaultRecipe.carry(now.table(), recipe, source.table()));
            return Workspace.untrained(source, recipe).inDocument(now.document(), false);
        } catch (BadInput untrainable) {
            var trace = FitTrace.UNTRAINED;
            return new Workspace(
                    source, recipe, now.problem(), now.model(), trace, now.view(), false, false, now.document());
        }
    }
}
