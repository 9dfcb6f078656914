// All that a plug-in from another release is sure to have.
extern "C" const char* tablier_plugin_build() { return "9.9.9 (another build)"; }
