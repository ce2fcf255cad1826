// The entry points that nvfortran compiles OpenACC's data clauses to.
#include "nvidia.h"

NVIDIA_START(__pgi_uacc_dataenterstart2, 0)
NVIDIA_ON(__pgi_uacc_dataonb)
NVIDIA_ITEM(__pgi_uacc_attach_asyncf, .action = ITEM_ATTACH, .link = w1)
NVIDIA_DONE(__pgi_uacc_dataenterdone)
NVIDIA_START(__pgi_uacc_dataexitstart2, 1)
NVIDIA_OFF(__pgi_uacc_dataoffb2)
NVIDIA_DONE(__pgi_uacc_dataexitdone)
NVIDIA_UPDATE(__pgi_uacc_dataupa, ITEM_UP)
NVIDIA_UPDATE(__pgi_uacc_datadowna, ITEM_DOWN)
