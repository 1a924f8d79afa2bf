/** The Regions tab. */
@org.jspecify.annotations.NullMarked
package org.halfplane.ui.view.regions;
