package org.halfplane.plot.region;

import static org.halfplane.plot.region.PlacedPoints.MISSING_STRIP;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.halfplane.geometry.Slice;
import org.halfplane.geometry.SliceAgreement;
import org.halfplane.model.Model;
import org.halfplane.model.Target;
import org.halfplane.net.Activation;
import org.halfplane.net.Network;
import org.halfplane.plot.Box;
import org.halfplane.plot.Colours;
import org.halfplane.plot.Legend;
import org.halfplane.plot.Marker;
import org.halfplane.plot.Palette;
import org.halfplane.plot.Surface;
import org.halfplane.plot.TextStyle;
import org.halfplane.plot.ViewSettings;
import org.halfplane.text.Formats;

/** Draws the region plot's text: the legend, and the notes on what the picture leaves out. */
record RegionCaptions(Surface surface, RegionScene scene, PointCloud cloud) {
    private static final double LINE = 17;

    Legend legend() {
        Palette palette = surface.palette();
        Legend legend = new Legend(surface);
        scene.shownOverlays()
                .map(overlay -> Map.entry(overlay.label(), overlay.lineStyle(palette)))
                .distinct()
                .forEach(entry -> legend.line(entry.getValue(), entry.getKey()));
        if (scene.view().shows(ViewSettings.Layer.POINTS) && scene.view().zoom() == null && cloud.hasOutliers()) {
            legend.marker(Marker.FLAG, palette.foreground(), "beyond the edge");
        }
        if (scene.model().target() instanceof Target.Numbers numbers) {
            return cloud.colourRange()
                    .addTo(legend, numbers.variables().get(scene.view().answer()));
        }
        legend.classes(scene.model().target().names());
        return scene.showsErrors() ? legend.marker(Marker.RING, palette.foreground(), "misclassified") : legend;
    }

    /** Writes below the plot where the slice lies and how well it matches the model. Returns the remaining area. */
    Box drawSliceCaption(Box area, Slice slice, RenderCache cache) {
        TextStyle plain = surface.mutedText();
        double room = area.width() - 24;
        int used = scene.problem().split().training().length
                + scene.problem().split().heldOut().length;
        String drawn = " " + Formats.count(cloud.size()) + " of " + Formats.count(used, "row") + " are drawn.";
        String sampled = cloud.size() < used ? drawn : "";
        List<String> lines = new ArrayList<>();
        boolean warns = false;
        if (!slice.heldInputs().isEmpty()) {
            List<String> held = slice.heldInputs().stream()
                    .map(i -> slice.input(i).name() + " = " + slice.input(i).describe(slice.heldValue(i)))
                    .toList();
            int shown = Math.min(held.size(), 12);
            while (shown > 1 && surface.width(plain, "Slice at " + Formats.list(held, shown) + ".") > room) {
                shown--;
            }
            lines.add("Slice at " + Formats.list(held, shown) + ".");
        }
        if (!slice.heldInputs().isEmpty() && cloud.size() > 0) {
            SliceAgreement agreement = cache.agreement(scene, slice);
            warns = !agreement.beatsConstant();
            String share = Formats.fixed(Math.floor(100 * agreement.share() + 1e-9), 0) + "%";
            String claim = scene.classifies()
                    ? "agrees with the full model on " + share + " of rows"
                            + (warns ? ", and one fixed answer would do about as well." : ".")
                    : "shows " + (warns ? "only " : "") + share + " of the variation in the predictions.";
            String legend = " Faint points lie far from it; grey areas have no data.";
            String text = (warns ? "This slice does not explain the points: it " : "It ") + claim + sampled;
            boolean legendFits = surface.width(plain, text + legend) < room && !warns;
            lines.addAll(surface.wrap(warns ? plain.bolded() : plain, legendFits ? text + legend : text, room));
        } else if (!sampled.isEmpty()) {
            lines.add(sampled.strip());
        }
        Box rest = area.inset(0, 0, lines.size() * LINE + (lines.isEmpty() ? 0 : 2), 0);
        for (int i = 0; i < lines.size(); i++) {
            TextStyle style = (warns && i > 0 ? surface.plainText().bolded() : plain).centred();
            surface.text(style, lines.get(i), area.centreX(), rest.bottom() + (i + 0.5) * LINE, room);
        }
        return rest;
    }

    /** Explains why one class fills the plot. {@code range} is the signal's lowest and highest probability there. */
    void drawOneClassNotice(Box plot, double[] range) {
        Model model = scene.model();
        Network network = model.network();

        boolean none = range[1] <= model.cut();
        String what = (none ? "Nothing" : "Everything") + " here passes the cut of " + Formats.number(model.cut(), 3)
                + ". The shading spans the output's range, " + Formats.number(range[0], 2) + " to "
                + Formats.number(range[1], 2) + ".";
        String why = network.activation().hasSteepness()
                        && network.beta() < model.recipe().network().beta()
                ? "At β = " + Formats.number(network.beta(), 3) + " the nodes are too soft to be fully on together."
                : network.hidden() == 0 || network.activation() == Activation.LINEAR
                        ? "The model is linear, and its one straight boundary misses the plot."
                        : "No mix of the nodes takes the output " + (none ? "above" : "below") + " the cut.";
        TextStyle style = surface.plainText().centred();
        List<String> lines = new ArrayList<>(surface.wrap(style, what, plot.width() - 28));
        lines.addAll(surface.wrap(style, why, plot.width() - 28));
        double width = surface.widest(style, lines.stream()) + 20;
        Box box = new Box(plot.centreX() - width / 2, plot.top() + 8, width, lines.size() * LINE + 10);
        surface.labelBackground(0.92, box, 6);
        for (int i = 0; i < lines.size(); i++) {
            surface.text(style, lines.get(i), box.centreX(), box.top() + 5 + (i + 0.5) * LINE);
        }
    }

    /** Draws the strips that hold rows with a missing y (above the plot) or a missing x (to its right). */
    void drawMissingStrips(Box plot) {
        int tint = Colours.fade(surface.palette().gridLine(), 0.35);
        TextStyle style = surface.mutedText().sized(10.5);
        if (cloud.hasMissingV()) {
            surface.fill(tint, new Box(plot.left(), plot.top() - 2 - MISSING_STRIP, plot.width(), MISSING_STRIP));
            surface.text(style.rightAligned(), "missing", plot.left() - 4, plot.top() - 4 - MISSING_STRIP / 2);
        }
        if (cloud.hasMissingU()) {
            surface.fill(tint, new Box(plot.right() + 2, plot.top(), MISSING_STRIP, plot.height()));
            surface.text(style.rotated().centred(), "missing", plot.right() + MISSING_STRIP + 10, plot.centreY());
        }
    }
}
