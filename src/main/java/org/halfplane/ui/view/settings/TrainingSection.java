package org.halfplane.ui.view.settings;

import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.model.recipe.TrainingMethod;
import org.halfplane.text.Formats;
import org.halfplane.train.Fit;
import org.halfplane.ui.state.DisplayState.Part;
import org.halfplane.ui.state.Workbench;
import org.halfplane.ui.state.training.TrainingControl;
import org.halfplane.ui.view.parts.ComboBoxes;
import org.halfplane.ui.view.parts.FoldedSection;
import org.halfplane.ui.view.parts.Layouts;
import org.halfplane.ui.view.parts.NumberField;
import org.halfplane.ui.view.parts.NumberField.Range;
import org.halfplane.ui.view.parts.Visibility;
import org.halfplane.workflow.Workspace;

/** The method, with backpropagation's settings when it is chosen, and the seed and speed. */
public final class TrainingSection extends VBox {
    private static final List<Double> SPEEDS = List.of(Double.POSITIVE_INFINITY, 200.0, 60.0, 20.0, 5.0, 1.0);

    private final Workbench bench;
    private final Label trouble = Layouts.problem("trouble");
    private final Label chosenDecay = Layouts.note("");

    public TrainingSection(Workbench bench) {
        this.bench = bench;
        TrainingControl training = bench.training();
        ComboBox<TrainingMethod> method = ComboBoxes.of(
                "method", "Training method", List.of(TrainingMethod.values()), TrainingMethod::title, this::choose);

        Node descent = new BackpropControls(bench);
        ComboBox<Double> speed = ComboBoxes.of(
                "speed",
                "Speed",
                SPEEDS,
                TrainingSection::speedTitle,
                chosen -> training.speedProperty(
                                bench.workspace().recipe().network().method())
                        .set(chosen));
        NumberField seed =
                new NumberField("seed", "Seed", Range.SEED, value -> bench.set(DataRecipe.SEED, (long) value));

        FoldedSection more = new FoldedSection(
                "more-training",
                "More settings",
                Layouts.labelled("Speed", speed),
                Layouts.labelled("Seed", seed),
                chosenDecay);

        Runnable showSpeed = () -> ComboBoxes.select(
                speed,
                training.speedProperty(bench.workspace().recipe().network().method())
                        .get());
        for (TrainingMethod which : TrainingMethod.values()) {
            training.speedProperty(which).subscribe(value -> showSpeed.run());
        }
        bench.watch(now -> now.recipe().network().method(), chosen -> {
            ComboBoxes.select(method, chosen);
            Visibility.set(descent, chosen == TrainingMethod.BACKPROP);
            more.openProperty().set(more.openProperty().get() || chosen == TrainingMethod.BACKPROP);
            showSpeed.run();
        });
        bench.watch(now -> now.recipe().data().seed(), value -> seed.show(value, Long.toString(value)));

        bench.watch(now -> List.of(now.model().network(), now.isStale()), changed -> showFit());
        // A fit that diverges at once ends on the network that is already shown.
        training.lastFitProperty().subscribe(fit -> showFit());

        getChildren().add(Layouts.section("Training", method, trouble, descent, more));
        Visibility.when(Visibility.kept(bench.display(), Part.TRAINING), this);
    }

    private void choose(TrainingMethod method) {
        bench.set(NetworkRecipe.METHOD, method);
        // This is the last section, so in a low window the method's settings open out of sight.
        for (Node around = this; around != null; around = around.getParent()) {
            if (around instanceof ScrollPane scroll) {
                scroll.applyCss();
                scroll.layout();
                scroll.setVvalue(scroll.getVmax());
            }
        }
    }

    private void showFit() {
        Workspace now = bench.workspace();
        Optional<Fit> fit = Optional.ofNullable(
                        bench.training().lastFitProperty().get())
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
