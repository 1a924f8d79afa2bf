package org.halfplane.ui.state.tabs;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.value.ObservableValue;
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
import org.halfplane.ui.state.Workbench;
import org.halfplane.ui.state.jobs.LatestJob;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.advice.DefaultRecipe;
import org.halfplane.workflow.advice.TableOverview;
import org.jspecify.annotations.Nullable;

/** The user's verbs on the table's columns, rows and files. Whatever reads a whole column runs in the background. */
public final class DataActions {
    private final Workbench bench;
    private final Dialogs dialogs;
    private final LatestJob retargeting;

    /** How a numeric column enters the network. */
    public enum Form {
        PLAIN,
        LOG,
        CATEGORY;

        public static Form of(Recipe recipe, String name) {
            return recipe.data().categories().contains(name)
                    ? CATEGORY
                    : recipe.data().logged().contains(name) ? LOG : PLAIN;
        }
    }

    public DataActions(Workbench bench, Dialogs dialogs) {
        this.bench = bench;
        this.dialogs = dialogs;
        retargeting = new LatestJob(bench.threads(), bench.messages()::report);
    }

    /** Null until the first is ready, and of the previous table until the next is. */
    public ReadOnlyObjectProperty<@Nullable TableOverview> overview(ObservableValue<Boolean> active) {
        return bench.derive(
                now -> List.of(
                        now.table(),
                        now.recipe().data().targets(),
                        now.recipe().data().task()),
                (now, progress) -> TableOverview.of(now.table(), now.recipe()),
                active);
    }

    /** @param task null to infer it */
    public void predict(List<String> targets, @Nullable Task task) {
        Workspace before = bench.workspace();
        Table table = before.table();
        retargeting.replace(
                progress -> DefaultRecipe.retarget(
                        table, before.recipe(), targets, task == null ? DefaultRecipe.task(table, targets) : task),
                next -> {
                    if (bench.workspace().table() == table) {
                        bench.changeRecipe(
                                "Predict",
                                recipe -> recipe.copying(
                                        next,
                                        List.of(
                                                DataRecipe.TARGETS,
                                                DataRecipe.TASK,
                                                DataRecipe.INPUTS,
                                                DataRecipe.SIGNAL,
                                                DataRecipe.WEIGHT,
                                                DataRecipe.GROUP)));
                    }
                });
    }

    public void tick(Collection<String> names, boolean on) {
        Workspace now = bench.workspace();
        Set<String> ticked = new HashSet<>(now.recipe().data().inputs());
        names.forEach(on ? ticked::add : ticked::remove);
        bench.set(
                DataRecipe.INPUTS,
                now.table().names().stream().filter(ticked::contains).toList());
    }

    public void setForm(Collection<String> names, Form form) {
        bench.changeRecipe(
                form == Form.LOG ? "Logarithm" : "Column's form",
                recipe -> recipe.with(DataRecipe.LOGGED, listed(recipe.data().logged(), names, form == Form.LOG))
                        .with(DataRecipe.CATEGORIES, listed(recipe.data().categories(), names, form == Form.CATEGORY)));
    }

    /** Makes a column the weight or the group, so that it stops being an input. The name is empty for none. */
    public void assign(Setting<String> role, String name) {
        bench.changeRecipe(
                role.title(),
                recipe -> recipe.with(role, name)
                        .with(DataRecipe.INPUTS, listed(recipe.data().inputs(), List.of(name), false)));
    }

    /** The list with these items at its end, or without them. */
    private static <T> List<T> listed(List<T> list, Collection<T> items, boolean included) {
        List<T> changed = new ArrayList<>(list);
        changed.removeAll(items);
        changed.addAll(included ? items : List.of());
        return changed;
    }

    /** Leaves a row out, or takes it back. */
    public void toggleRow(int row) {
        boolean out = bench.workspace().recipe().data().excluded().contains(row);
        bench.changeRecipe(
                out ? "Include a row" : "Exclude a row",
                recipe -> recipe.with(DataRecipe.EXCLUDED, listed(recipe.data().excluded(), List.of(row), !out)));
    }

    public void chooseTestFile() {
        dialogs.fileToOpen("Test file", Dialogs.FileKind.TABLES).ifPresent(this::setTestFile);
    }

    /** Null goes back to a random hold-out. */
    public void setTestFile(@Nullable Path file) {
        change(
                "Test file",
                (source, progress) -> source.withTest(file, progress),
                r -> r.with(
                        DataRecipe.HOLDOUT, file == null ? Recipe.DEFAULT.data().holdout() : 0));
    }

    public void chooseBackground() {
        dialogs.fileToOpen("Background file", Dialogs.FileKind.TABLES).ifPresent(this::setBackground);
    }

    public void setBackground(@Nullable Path file) {
        change("Background file", (source, progress) -> source.withBackground(file, progress), r -> r);
    }

    /** @param failed runs after the message has been shown, with the table as it was */
    public void reread(ReadOptions options, Runnable failed) {
        Workspace now = bench.workspace();
        bench.load(
                "Read again",
                progress -> carry(now, now.source().reread(options, progress), r -> r),
                loaded -> {},
                thrown -> {
                    bench.messages().report(thrown);
                    failed.run();
                });
    }

    private void change(
            String name, BiFunction<TableSource, Progress, TableSource> read, UnaryOperator<Recipe> change) {
        Workspace now = bench.workspace();
        bench.load(name, progress -> carry(now, read.apply(now.source(), progress), change));
    }

    /** A reading that cannot be trained on is still shown, so that the user can see what to correct next. */
    private static Workspace carry(Workspace now, TableSource source, UnaryOperator<Recipe> change) {
        Recipe recipe = now.recipe();
        try {
            recipe = change.apply(DefaultRecipe.carry(now.table(), recipe, source.table()));
            return Workspace.untrained(source, recipe);
        } catch (BadInput untrainable) {
            return new Workspace(source, recipe, now.problem(), now.model(), FitTrace.UNTRAINED, now.view(), false);
        }
    }
}
