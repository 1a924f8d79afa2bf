package org.halfplane.ui.view.settings;

import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.property.DoubleProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.model.recipe.TrainingMethod;
import org.halfplane.text.Formats;
import org.halfplane.train.Fit;
import org.halfplane.ui.state.Changes;
import org.halfplane.ui.state.DisplayState;
import org.halfplane.ui.state.DisplayState.Part;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.ui.state.training.TrainingControl;
import org.halfplane.ui.view.controls.ComboBoxes;
import org.halfplane.ui.view.controls.Layouts;
import org.halfplane.ui.view.controls.NumberField.Range;
import org.halfplane.ui.view.controls.Visibility;
import org.halfplane.workflow.Workspace;

/** The method, with backpropagation's settings when it is chosen, and the seed and speed. */
public final class TrainingSection extends VBox {
    private static final List<Double> SPEEDS = List.of(Double.POSITIVE_INFINITY, 200.0, 60.0, 20.0, 5.0, 1.0);

    private final WorkspaceEditor editor;
    private final TrainingControl training;
    private final Label trouble = Layouts.problem("trouble");
    private final Label chosenDecay = Layouts.note("");

    public TrainingSection(WorkspaceEditor editor, TrainingControl training, DisplayState display) {
        this.editor = editor;
        this.training = training;
        SettingControls controls = new SettingControls(editor);
        var method = controls.choice(NetworkRecipe.METHOD, TrainingMethod.values(), TrainingMethod::title);
        Range count = new Range(1, 10_000_000, true);
        Node backprop = Layouts.group(
                controls.slider(NetworkRecipe.RATE, 0.001, 30, true, new Range(1e-9, 1e9, false), value -> value),
                controls.field(NetworkRecipe.MOMENTUM, new Range(0, 0.999, false), value -> value),
                controls.field(NetworkRecipe.BATCH, count, value -> (int) value),
                controls.field(NetworkRecipe.DECAY, new Range(0, 1e6, false), value -> value),
                controls.field(NetworkRecipe.EPOCHS, count, value -> (int) value));
        var speed = ComboBoxes.of("speed", "Speed", SPEEDS, TrainingSection::speedTitle, chosen -> speed().set(chosen));
        Node seed = controls.field(DataRecipe.SEED, Range.SEED, value -> (long) value);
        Node start = controls.field(NetworkRecipe.START, count, value -> (int) value);
        var more = Layouts.folded(
                "more-training", "More settings", Layouts.labelled("Speed", speed), seed, start, chosenDecay);

        Runnable showSpeed = () -> ComboBoxes.select(speed, speed().get());
        var backpropSpeed = training.speedProperty(TrainingMethod.BACKPROP);
        Changes.onAny(showSpeed, method.valueProperty(), training.speedProperty(TrainingMethod.AUTO), backpropSpeed);
        editor.watch(now -> now.recipe().network().method(), chosen -> {
            Visibility.set(backprop, chosen == TrainingMethod.BACKPROP);
            more.setExpanded(more.isExpanded() || chosen == TrainingMethod.BACKPROP);
        });
        method.valueProperty().subscribe((was, is) -> {
            if (method.isFocused()) {
                Platform.runLater(this::scrollToEnd);
            }
        });

        editor.watch(now -> List.of(now.model().network(), now.isStale()), changed -> showFit());
        // A fit that diverges at once leaves the network unchanged, so watch the last fit as well.
        training.lastFitProperty().subscribe(fit -> showFit());

        getChildren().add(Layouts.section("Training", method, trouble, backprop, more));
        Visibility.when(display.shows(Part.TRAINING), this);
    }

    private DoubleProperty speed() {
        return training.speedProperty(editor.workspace().recipe().network().method());
    }

    /** This is the last section, so in a short window the method's settings would open out of sight. */
    private void scrollToEnd() {
        for (Node around = this; around != null; around = around.getParent()) {
            if (around instanceof ScrollPane scroll) {
                scroll.applyCss();
                scroll.layout();
                scroll.setVvalue(scroll.getVmax());
            }
        }
    }

    private void showFit() {
        Workspace now = editor.workspace();
        Optional<Fit> fit = Optional.ofNullable(training.lastFitProperty().get())
                .filter(last -> !now.isStale()
                        && last.model().network().equals(now.model().network()));
        trouble.setText(fit.map(Fit::trouble).orElse(""));
        chosenDecay.setText(fit.filter(last -> now.recipe().network().method() == TrainingMethod.AUTO)
                .map(last -> "It chose a weight decay of " + Formats.number(last.decay(), 2) + ".")
                .orElse(""));
    }

    private static String speedTitle(double perSecond) {
        return Double.isInfinite(perSecond) ? "Full speed" : Formats.number(perSecond, 3) + " a second";
    }
}
