package org.halfplane.ui.state.tabs;

import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.value.ObservableValue;
import org.halfplane.concurrent.Progress;
import org.halfplane.data.Table;
import org.halfplane.io.table.ReadOptions;
import org.halfplane.io.table.TableSource;
import org.halfplane.model.FitTrace;
import org.halfplane.model.Recipe;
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
            return recipe.categories().contains(name)
                    ? CATEGORY
                    : recipe.logged().contains(name) ? LOG : PLAIN;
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
                now -> List.of(now.table(), now.recipe().targets(), now.recipe().task()),
                (now, progress) -> TableOverview.of(now.table(), now.recipe()),
                active);
    }

    /** @param task null to infer it */
    public void predict(List<String> targets, Recipe.@Nullable Task task) {
        Workspace before = bench.workspace();
        Table table = before.table();
        retargeting.replace(
                progress -> DefaultRecipe.retarget(
                        table, before.recipe(), targets, task == null ? DefaultRecipe.task(table, targets) : task),
                next -> {
                    if (bench.workspace().table() == table) {
                        bench.changeRecipe("Predict", r -> {
                            r.targets = next.targets();
                            r.task = next.task();
                            r.inputs = next.inputs();
                            r.signal = next.signal();
                            r.weight = next.weight();
                            r.group = next.group();
                        });
                    }
                });
    }

    public void tick(Collection<String> names, boolean on) {
        Workspace now = bench.workspace();
        Set<String> ticked = new HashSet<>(now.recipe().inputs());
        names.forEach(on ? ticked::add : ticked::remove);
        bench.changeRecipe(
                "Inputs",
                r -> r.inputs =
                        now.table().names().stream().filter(ticked::contains).toList());
    }

    public void setForm(Collection<String> names, Form form) {
        bench.changeRecipe(form == Form.LOG ? "Logarithm" : "Column's form", r -> {
            r.logged.removeAll(names);
            r.categories.removeAll(names);
            if (form != Form.PLAIN) {
                (form == Form.LOG ? r.logged : r.categories).addAll(names);
            }
        });
    }

    /** Null for none. The column stops being an input. */
    public void weigh(@Nullable String name) {
        bench.changeRecipe("Weight", r -> {
            r.weight = name;
            r.inputs.remove(name);
        });
    }

    public void group(@Nullable String name) {
        bench.changeRecipe("Group", r -> {
            r.group = name;
            r.inputs.remove(name);
        });
    }

    /** Leaves a row out, or takes it back. */
    public void toggleRow(int row) {
        boolean out = bench.workspace().recipe().excluded().contains(row);
        bench.changeRecipe(out ? "Include a row" : "Exclude a row", r -> {
            if (!r.excluded.remove(Integer.valueOf(row))) {
                r.excluded.add(row);
            }
        });
    }

    public void chooseTestFile() {
        dialogs.fileToOpen("Test file", Dialogs.FileKind.TABLES).ifPresent(this::setTestFile);
    }

    /** Null goes back to a random hold-out. */
    public void setTestFile(@Nullable Path file) {
        change(
                "Test file",
                (source, progress) -> source.withTest(file, progress),
                r -> r.holdout = file == null ? Recipe.DEFAULT.holdout() : 0);
    }

    public void chooseBackground() {
        dialogs.fileToOpen("Background file", Dialogs.FileKind.TABLES).ifPresent(this::setBackground);
    }

    public void setBackground(@Nullable Path file) {
        change("Background file", (source, progress) -> source.withBackground(file, progress), r -> {});
    }

    /** @param failed runs after the message has been shown, with the table as it was */
    public void reread(ReadOptions options, Runnable failed) {
        Workspace now = bench.workspace();
        bench.load(
                "Read again",
                progress -> carry(now, now.source().reread(options, progress), r -> {}),
                loaded -> {},
                thrown -> {
                    bench.messages().report(thrown);
                    failed.run();
                });
    }

    private void change(
            String name, BiFunction<TableSource, Progress, TableSource> read, Consumer<Recipe.Draft> change) {
        Workspace now = bench.workspace();
        bench.load(name, progress -> carry(now, read.apply(now.source(), progress), change));
    }

    /** A reading that cannot be trained on is still shown, so that the user can see what to correct next. */
    private static Workspace carry(Workspace now, TableSource source, Consumer<Recipe.Draft> change) {
        Recipe recipe = now.recipe();
        try {
            recipe = DefaultRecipe.carry(now.table(), recipe, source.table()).with(change);
            return Workspace.untrained(source, recipe);
        } catch (BadInput untrainable) {
            return new Workspace(source, recipe, now.problem(), now.model(), FitTrace.UNTRAINED, now.view(), false);
        }
    }
}
