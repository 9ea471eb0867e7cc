/* A stand-in for bcryptprimitives.dll, which Wine 8 lacks, and which ruff and mypy load. */
#include <windows.h>
#include <ntsecapi.h>

__declspec(dllexport) BOOL ProcessPrng(BYTE *data, SIZE_T size) { return RtlGenRandom(data, size); }
