package org.halfplane.ui.state.pointer;

import java.util.HashMap;
import java.util.Map;
import org.halfplane.model.Input;
import org.halfplane.plot.Axes;
import org.halfplane.plot.Box;
import org.halfplane.plot.ViewSettings;
import org.halfplane.plot.region.RegionLayout;
import org.halfplane.plot.region.ViewChooser;
import org.halfplane.ui.state.Workbench;
import org.halfplane.workflow.Workspace;

/** The verbs that change how the region plot is looked at, and leave the model alone. Positions are the figure's. */
public record ViewActions(Workbench bench) {
    /** Frames the data again. */
    public void fit() {
        bench.look(view -> view.zoomed(null));
    }

    /** Slides the picture that these axes framed. */
    public void pan(Axes axes, double right, double down) {
        Box box = axes.box();
        bench.look(view -> view.zoomed(new ViewSettings.Zoom(
                axes.u(box.left() - right),
                axes.u(box.right() - right),
                axes.v(box.bottom() - down),
                axes.v(box.top() - down))));
    }

    /** Scales the view about a spot. A factor below 1 zooms in. */
    public void zoom(RegionLayout layout, double x, double y, double factor) {
        Axes home = layout.unzoomedAxes();
        bench.look(view -> {
            // The picture on screen may be a frame behind, and the view is not.
            ViewSettings.Zoom was = view.zoom() != null ? view.zoom() : frame(home);
            Axes axes = new Axes(
                    home.box(),
                    home.x().between(was.left(), was.right()),
                    home.y().between(was.bottom(), was.top()));
            double relative = factor * axes.x().span() / home.x().span();
            if (relative < 1e-5 || relative > 50) {
                return view;
            }
            double u = axes.u(x);
            double v = axes.v(y);
            return view.zoomed(new ViewSettings.Zoom(
                    u + (was.left() - u) * factor,
                    u + (was.right() - u) * factor,
                    v + (was.bottom() - v) * factor,
                    v + (was.top() - v) * factor));
        });
    }

    /** Holds every input at the row's own value. */
    void sliceThrough(int row) {
        bench.edit("Slice through a row", now -> {
            Map<String, Double> held = new HashMap<>();
            double[] values = now.problem().encoded().values(row);
            for (int i = 0; i < values.length; i++) {
                Input input = now.model().encoding().inputs().get(i);
                held.put(input.name(), Double.isNaN(values[i]) ? input.typical() : values[i]);
            }
            return now.withView(now.view().holding(held));
        });
    }

    /** Turns to the pair of inputs that explains the model best. */
    public void best() {
        Workspace asked = bench.workspace();
        bench.work(
                "Find the best view",
                progress -> ViewChooser.best(asked.view(), asked.problem(), asked.model()),
                (ViewSettings best) -> {
                    if (best.suits(bench.workspace().model())) {
                        bench.edit("Best view", now -> now.withView(now.view().withAxes(best.x(), best.y(), false)));
                    }
                });
    }

    static ViewSettings.Zoom frame(Axes axes) {
        return new ViewSettings.Zoom(
                axes.x().min(), axes.x().max(), axes.y().min(), axes.y().max());
    }
}
