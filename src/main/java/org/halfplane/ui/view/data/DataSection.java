package org.halfplane.ui.view.data;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;
import org.halfplane.data.Split;
import org.halfplane.lesson.ActionTarget;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.Scaling;
import org.halfplane.text.Formats;
import org.halfplane.ui.state.DisplayState;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.ui.state.jobs.BackgroundTasks;
import org.halfplane.ui.state.jobs.DerivedValue;
import org.halfplane.ui.state.tabs.DataActions;
import org.halfplane.ui.state.training.TrainingControl;
import org.halfplane.ui.view.controls.Buttons;
import org.halfplane.ui.view.controls.Layouts;
import org.halfplane.ui.view.controls.Visibility;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.advice.DefaultRecipe;
import org.halfplane.workflow.advice.TableOverview;
import org.jspecify.annotations.Nullable;

/** The table's name, what is predicted from what, and the scaling. */
public final class DataSection extends VBox {
    private final WorkspaceEditor editor;

    private final DataActions dataActions;
    private final VBox offers = Layouts.styled(new VBox(), "offers");
    private final ReadOnlyObjectProperty<@Nullable List<String>> skewed;

    public DataSection(
            WorkspaceEditor editor,
            TrainingControl training,
            DisplayState display,
            BackgroundTasks tasks,
            DataActions dataActions) {
        this.editor = editor;

        this.dataActions = dataActions;
        getStylesheets().add("/org/halfplane/ui/view/data/data.css");
        Function<Workspace, ?> inputs = now -> now.problem().encoded();
        skewed = DerivedValue.of(
                editor, tasks, visibleProperty(), inputs, (now, progress) -> DefaultRecipe.skewed(now.problem()));
        dataActions.overview().subscribe(this::showOffers);
        skewed.subscribe(this::showOffers);
        editor.watch(now -> List.of(now.recipe(), now.isStale()), state -> showOffers());
        var refusal = Layouts.problem("refusal");
        refusal.textProperty().bind(training.refusalProperty());
        Node targets = new TargetChoice(editor, dataActions);
        Node inputList = new InputList(editor, dataActions);
        Node scalingTitle = new Label(DataRecipe.SCALING.title());
        Node rows = new RowSettings(editor, dataActions);
        getChildren()
                .add(Layouts.section(
                        "Data", title(display), targets, inputList, refusal, offers, scalingTitle, scaling(), rows));
    }

    private Node title(DisplayState display) {
        Label name = Layouts.withId("table-name", Layouts.label("", "strong"));
        Label counts = Layouts.withId("row-counts", Layouts.label("", "note"));
        Runnable openTable = () -> display.tab().set(ActionTarget.Tab.TABLE);
        var notes = Buttons.link("show-notes", "", "How the table was read and prepared", openTable);
        editor.watch(now -> now.table().name(), name::setText);
        editor.watch(DataSection::counts, counts::setText);
        editor.watch(now -> now.table().notes().size() + now.problem().notes().size(), count -> {
            notes.setText(Formats.count(count, "note"));
            Visibility.set(notes, count > 0);
        });
        return new VBox(Layouts.row(name, Layouts.spacer(), notes), counts);
    }

    private static String counts(Workspace now) {
        int rows = now.table().rows();
        Split split = now.problem().split();
        int used = split.training().length + split.heldOut().length;
        if (now.problem().table() != now.table() || split.training().length == 0) {
            return Formats.count(rows, "row");
        }
        return (used < rows ? Formats.count(used) + " of " : "") + Formats.count(rows, "row") + " · "
                + (split.heldOut().length == 0 ? "none" : Formats.count(split.heldOut().length)) + " held out";
    }

    private Node scaling() {
        SegmentedButton switches = Layouts.withId("scaling", new SegmentedButton());
        switches.setMaxWidth(Double.MAX_VALUE);
        for (Scaling scaling : Scaling.values()) {
            Runnable choose = () -> editor.set(DataRecipe.SCALING, scaling);
            var button = Buttons.segment("scaling-" + Formats.word(scaling), scaling.title(), choose);
            button.setMaxWidth(Double.MAX_VALUE);
            switches.getButtons().add(Layouts.growing(button));
            editor.watch(now -> now.recipe().data().scaling() == scaling, button::setSelected);
        }
        return switches;
    }

    private void showOffers() {
        Workspace now = editor.workspace();
        TableOverview known = dataActions.overview().get();
        DataRecipe data = now.recipe().data();
        offers.getChildren().clear();
        if (known != null && known.table() == now.table()) {
            String weight = known.advice().weight();
            String group = known.advice().dependence().group();
            if (weight != null && data.weight() == null) {
                String hint = "Take this column as what each row counts for, and not as a measurement";
                Runnable weigh = () -> dataActions.assign(DataRecipe.WEIGHT, weight);
                offer("weight", "Weigh the rows by " + weight, hint, weigh);
            }
            if (group != null && data.group() == null) {
                String hint = "Rows that share this label share the target, so a random hold-out flatters the score.\n"
                        + "This keeps them together in every split.";
                offer("group", "Hold out by " + group, hint, () -> dataActions.assign(DataRecipe.GROUP, group));
            }
            List<String> names = new ArrayList<>(Objects.requireNonNullElse(skewed.get(), List.of()));
            names.removeAll(data.logged());
            if (!names.isEmpty() && now.problem().table() == now.table()) {
                String text = "Log " + Formats.count(names.size(), "skewed column");
                offer("log", text, Formats.list(names, 12), () -> dataActions.setForm(names, DataActions.Form.LOG));
            }
        }
        Visibility.set(offers, !offers.getChildren().isEmpty());
    }

    private void offer(String name, String text, String hint, Runnable action) {
        offers.getChildren().add(Buttons.offer("offer-" + name, text, hint, action));
    }
}
