#pragma once

#include <array>

#include "server/store/record_codec.hpp"

namespace tileturn::store {

// One of every event, as the releases store them. These must stay readable for good.
constexpr std::array storedRecords{
    R"({"at":5,"events":[{"type":"roomCreated","hostTokenHash":"h"},{"type":"puzzleDealt","settings":{"rules":"tabletop",)"
    R"("size":3,"slides":"single","undo":"recorded","timeLimit":900,"turnLength":3,"hints":true,"grace":30,)"
    R"("startOn":"host","privateLogs":false,"coach":true},"choice":"easy","start":[1,2,3,4,0,6,7,5,8],"key":{"tiles":[5,8],"lowerBound":2},)"
    R"("replaces":false,"workshopRound":2}]})",
    R"({"at":6,"events":[{"type":"memberAdded","member":"p1","name":"A \"é\"","tokenHash":"t"},)"
    R"({"type":"seatTaken","player":"p1","device":true,"byInvitation":false},{"type":"memberRenamed","member":"p1","name":"Ana"}]})",
    R"({"at":7,"cause":{"by":"p1","id":9},"events":[{"type":"roundStarted"},{"type":"roundPaused"},)"
    R"({"type":"roundResumed"},{"type":"limitExtended","seconds":60},{"type":"tileSuggested","player":"p1","tile":5},)"
    R"({"type":"routePlanned","route":{"tiles":[5,8],"lowerBound":2}},{"type":"tilesMoved","kind":"hint","tiles":[5],)"
    R"("player":"p1","helper":"p2","turnSpent":1,"shortest":true,"coach":true},)"
    R"({"type":"coached","asker":"p1","goal":"g","step":"s","tiles":[5],"squares":[0],"finished":[1],)"
    R"("next":{"tile":8,"direction":"left"}},)"
    R"({"type":"turnGiven","player":"p1","reason":"pass"}]})",
    R"({"at":8,"events":[{"type":"passedOverSet","player":"p1","passedOver":true},{"type":"keySeen","player":"p1"},)"
    R"({"type":"keyFound","route":{"tiles":[5,8],"lowerBound":0}},{"type":"roundEnded","outcome":"timeUp"},)"
    R"({"type":"seatFreed","player":"p1","byHost":true,"movedTo":"BBBBBB"},)"
    R"({"type":"tokenIssued","member":"p1","tokenHash":"u"},{"type":"seatsReordered","players":["p2","p1"]},)"
    R"({"type":"lockSet","locked":true},{"type":"limitSet","seconds":60},{"type":"clockShared","left":1500},)"
    R"({"type":"walkOpened","route":"finish","start":[1,2,3,4,0,6,7,5,8],"tiles":[5,8],"shortest":true},)"
    R"({"type":"walkStepped","step":1,"playing":true},{"type":"walkClosed"},{"type":"helpSet","wanted":true},)"
    R"({"type":"workshopFounded","code":"AAAAAA","tables":["AABBBB"]},{"type":"tablesShown","shown":true},)"
    R"({"type":"tablePlaced","workshop":"AAAAAA","tables":1,"table":1}]})",

    R"({"at":9,"events":[{"type":"roomRenewed"},{"type":"lastIdBrought","member":"p1","id":7},)"
    R"({"type":"memberAdded","member":"p1","name":"A","tokenHash":"","person":"2/p3"},)"
    R"({"type":"memberRenamed","member":"p1","name":"Ana","byHost":true},)"
    R"({"type":"seatTaken","player":"p1","device":true,"byInvitation":false,"hasMoved":true},)"
    R"({"type":"tilesMoved","kind":"slide","tiles":[5],"player":"p1","turnSpent":0,"shortest":false,"coach":false,"elapsed":40},)"
    R"({"type":"clockSet","elapsed":50,"running":false}]})",

    R"({"at":10,"events":[{"type":"planOffered","player":"p1","tiles":[5,8]},{"type":"watchCodeIssued","code":"YBCDFG"},)"
    R"({"type":"settingsAdjusted","signals":false,"votes":true},{"type":"puzzleDealt","settings":{"rules":"classic","size":3,)"
    R"("slides":"line","undo":"rewind","turnLength":3,"hints":true,"grace":30,"startOn":"host","privateLogs":false,"coach":true,)"
    R"("signals":false,"votes":true},"choice":"daily","start":[1,2,3,4,0,6,7,5,8],"day":"2026-12-31","replaces":false}]})",

    R"({"at":11,"events":[{"type":"tablesAdded","tables":["AACCCC"]},{"type":"memberAdded","member":"p1","name":"A","tokenHash":"","namesake":2},)"
    R"({"type":"memberRenamed","member":"p1","name":"B","namesake":3},{"type":"settingsAdjusted","signals":true,"votes":false,"title":"4B","picture":"own"},)"
    R"({"type":"photoPut","digest":"d","base64":"/9j/"},{"type":"puzzleDealt","settings":{"rules":"classic","size":3,"slides":"line","undo":"rewind","turnLength":3,"hints":true,)"
    R"("grace":30,"startOn":"host","privateLogs":false,"coach":true,"seats":2,"title":"4B"},"choice":"easy",)"
    R"("start":[1,2,3,4,0,6,7,5,8],"replaces":false,"series":{"step":1,"of":1}},{"type":"seriesPrepared","rounds":[{"settings":{)"
    R"("rules":"classic","size":3,"slides":"line","undo":"rewind","turnLength":3,"hints":true,"grace":30,"startOn":"host",)"
    R"("privateLogs":false,"coach":true},"choice":"easy"}]}]})",
};

}  // namespace tileturn::store
