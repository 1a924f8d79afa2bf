/** The Regions tab. */
@NullMarked
package org.halfplane.ui.view.regions;

import org.jspecify.annotations.NullMarked;
