package server

import (
	"fmt"
	"reflect"

	"github.com/tenka/tenka/internal/analysis"
	"github.com/tenka/tenka/internal/battle"
	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/cartridge"
	"github.com/tenka/tenka/internal/challenge"
	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/online"
	"github.com/tenka/tenka/internal/puzzle"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/records"
	"github.com/tenka/tenka/internal/review"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/scenario"
	"github.com/tenka/tenka/internal/service"
	"github.com/tenka/tenka/internal/strategist"
	"github.com/tenka/tenka/internal/study"
	"github.com/tenka/tenka/internal/view"
	"github.com/tenka/tenka/internal/winrate"
)

// schemaName returns a type's published name. Huma also asks about types that get no schema of their own, and uses no answer.
func schemaName(t reflect.Type, _ string) string {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if name, pinned := schemaNames[t]; pinned {
		return name
	}
	return fmt.Sprint("unpinned ", t)
}

// schemaNames pins the names of the API's schemas, so that renaming a Go type does not change the published API.
var schemaNames = map[reflect.Type]string{
	reflect.TypeFor[analysis.CauseCount]():            "AnalysisCauseCount",
	reflect.TypeFor[analysis.ClanResult]():            "AnalysisClanResult",
	reflect.TypeFor[analysis.WhatIfResult]():          "WhatIfResult",
	reflect.TypeFor[analysis.WhatIfOption]():          "WhatIfOption",
	reflect.TypeFor[match.PastPrompt]():               "PastPrompt",
	reflect.TypeFor[service.LabStart]():               "LabStart",
	reflect.TypeFor[service.LabPlace]():               "LabPlace",
	reflect.TypeFor[service.LabPosition]():            "LabPosition",
	reflect.TypeFor[service.LabPositionRequest]():     "LabPositionRequest",
	reflect.TypeFor[service.LabEventsRequest]():       "LabEventsRequest",
	reflect.TypeFor[service.LabPreviewRequest]():      "LabPreviewRequest",
	reflect.TypeFor[service.WhatIfRequest]():          "WhatIfRequest",
	reflect.TypeFor[service.WinSearch]():              "WinSearch",
	reflect.TypeFor[LabLine[analysis.WhatIfResult]](): "LabLineWhatIfResult",
	reflect.TypeFor[LabLine[service.WinSearch]]():     "LabLineWinSearch",
	reflect.TypeFor[analysis.ClanYear]():              "ClanYear",
	reflect.TypeFor[analysis.EdgeTerm]():              "AnalysisEdgeTerm",
	reflect.TypeFor[analysis.EndingShare]():           "AnalysisEndingShare",
	reflect.TypeFor[analysis.Estimate]():              "AnalysisEstimate",
	reflect.TypeFor[analysis.Figure]():                "AnalysisFigure",
	reflect.TypeFor[analysis.Forecast]():              "AnalysisForecast",
	reflect.TypeFor[analysis.HandicappedMatrix]():     "AnalysisHandicappedMatrix",
	reflect.TypeFor[analysis.HandicappedRow]():        "AnalysisHandicappedRow",
	reflect.TypeFor[analysis.Magnet]():                "AnalysisMagnet",
	reflect.TypeFor[analysis.MatrixResult]():          "AnalysisMatrixResult",
	reflect.TypeFor[analysis.MatrixRow]():             "AnalysisMatrixRow",
	reflect.TypeFor[analysis.OddsResult]():            "AnalysisOddsResult",
	reflect.TypeFor[analysis.SurvivalRates]():         "AnalysisProspects",
	reflect.TypeFor[analysis.SeatedFief]():            "AnalysisSeatedFief",
	reflect.TypeFor[analysis.SideFacts]():             "AnalysisSideFacts",
	reflect.TypeFor[analysis.SimResult]():             "AnalysisSimResult",
	reflect.TypeFor[analysis.StartRating]():           "AnalysisStartRating",
	reflect.TypeFor[analysis.TargetShare]():           "AnalysisTargetShare",
	reflect.TypeFor[analysis.Losses]():                "AnalysisToll",
	reflect.TypeFor[analysis.UnitStrength]():          "AnalysisUnitStrength",
	reflect.TypeFor[analysis.YearResult]():            "AnalysisYearResult",

	reflect.TypeFor[study.Chart]():            "StudyChart",
	reflect.TypeFor[study.Finding]():          "StudyFinding",
	reflect.TypeFor[study.Label]():            "StudyLabel",
	reflect.TypeFor[study.Plan]():             "StudyPlan",
	reflect.TypeFor[study.Prediction]():       "StudyPrediction",
	reflect.TypeFor[study.Result]():           "StudyResult",
	reflect.TypeFor[study.Results]():          "StudyResults",
	reflect.TypeFor[study.Row]():              "StudyRow",
	reflect.TypeFor[study.Test]():             "StudyTest",
	reflect.TypeFor[service.StudyList]():      "StudyList",
	reflect.TypeFor[service.StudyRequest]():   "StudyRequest",
	reflect.TypeFor[LabLine[study.Results]](): "LabLineStudyResults",

	reflect.TypeFor[battle.Figures](): "BattleFigures",
	reflect.TypeFor[battle.Terms]():   "BattleTerms",

	reflect.TypeFor[bot.Failure](): "BotFailure",

	reflect.TypeFor[cartridge.CalledOff](): "CartridgeCalledOff",

	reflect.TypeFor[challenge.Description]():   "DailyChallenge",
	reflect.TypeFor[service.GameLink]():        "GameLink",
	reflect.TypeFor[service.OpenCodeRequest](): "OpenCodeRequest",

	reflect.TypeFor[match.Daily]():           "MatchDaily",
	reflect.TypeFor[match.Goal]():            "MatchGoal",
	reflect.TypeFor[match.HelpUsed]():        "MatchHelpUsed",
	reflect.TypeFor[match.Score]():           "MatchScore",
	reflect.TypeFor[match.StartSummary]():    "MatchStartSummary",
	reflect.TypeFor[match.PlanDropped]():     "MatchPlanDropped",
	reflect.TypeFor[match.Planned]():         "MatchPlanned",
	reflect.TypeFor[match.PlayerSummary]():   "MatchPlayerSummary",
	reflect.TypeFor[match.StandingStopped](): "MatchStandingStopped",
	reflect.TypeFor[match.StepRestarted]():   "MatchStepRestarted",
	reflect.TypeFor[match.Steward]():         "MatchSteward",
	reflect.TypeFor[match.Summary]():         "MatchSummary",

	reflect.TypeFor[online.ChatRequest]():        "HallSaying",
	reflect.TypeFor[online.Grant]():              "Grant",
	reflect.TypeFor[online.JoinRequest]():        "HallJoining",
	reflect.TypeFor[online.Message]():            "StoreMessage",
	reflect.TypeFor[online.OpenTableRequest]():   "HallOpening",
	reflect.TypeFor[online.Roll]():               "HallRoll",
	reflect.TypeFor[online.SeatPatch]():          "HallChoice",
	reflect.TypeFor[online.Seat]():               "HallSeat",
	reflect.TypeFor[online.SecretUse]():          "HallSecretUse",
	reflect.TypeFor[online.Settings]():           "HallSettings",
	reflect.TypeFor[online.SubscriptionKeys]():   "SubscriptionKeys",
	reflect.TypeFor[online.Subscription]():       "Subscription",
	reflect.TypeFor[online.TablePatch]():         "HallRuling",
	reflect.TypeFor[online.StreamEnd]():          "Closing",
	reflect.TypeFor[online.Table]():              "HallTable",
	reflect.TypeFor[online.UnsubscribeRequest](): "UnsubscribeRequest",
	reflect.TypeFor[online.You]():                "HallYou",

	reflect.TypeFor[realm.Abilities]():     "Abilities",
	reflect.TypeFor[realm.AnswerForm]():    "AnswerForm",
	reflect.TypeFor[realm.Appeased]():      "Appeased",
	reflect.TypeFor[realm.AuctionPaid]():   "AuctionPaid",
	reflect.TypeFor[realm.AuctionWon]():    "AuctionWon",
	reflect.TypeFor[realm.BattleClosed]():  "BattleClosed",
	reflect.TypeFor[realm.BattleOpened]():  "BattleOpened",
	reflect.TypeFor[realm.Bribed]():        "Bribed",
	reflect.TypeFor[realm.CastleHeld]():    "CastleHeld",
	reflect.TypeFor[realm.Clashed]():       "Clashed",
	reflect.TypeFor[realm.DayEnded]():      "DayEnded",
	reflect.TypeFor[realm.Deployed]():      "Deployed",
	reflect.TypeFor[realm.Disaster]():      "Disaster",
	reflect.TypeFor[realm.FellSick]():      "FellSick",
	reflect.TypeFor[realm.FiefTaken]():     "FiefTaken",
	reflect.TypeFor[realm.Fled]():          "Fled",
	reflect.TypeFor[realm.GameEnded]():     "GameEnded",
	reflect.TypeFor[realm.Harvested]():     "Harvested",
	reflect.TypeFor[realm.Force]():         "Host",
	reflect.TypeFor[realm.LordDied]():      "LordDied",
	reflect.TypeFor[realm.LordRose]():      "LordRose",
	reflect.TypeFor[realm.Market]():        "Market",
	reflect.TypeFor[realm.Ordered]():       "Ordered",
	reflect.TypeFor[realm.WarOdds]():       "WarOdds",
	reflect.TypeFor[realm.Raided]():        "Raided",
	reflect.TypeFor[realm.Resigned]():      "Resigned",
	reflect.TypeFor[realm.Rested]():        "Rested",
	reflect.TypeFor[realm.Rising]():        "Rising",
	reflect.TypeFor[realm.Sabotaged]():     "Sabotaged",
	reflect.TypeFor[realm.SeasonBegan]():   "SeasonBegan",
	reflect.TypeFor[realm.SpringWear]():    "SpringWear",
	reflect.TypeFor[realm.Stores]():        "Stores",
	reflect.TypeFor[realm.Struck]():        "Struck",
	reflect.TypeFor[realm.Targeted]():      "Targeted",
	reflect.TypeFor[realm.TieMade]():       "TieMade",
	reflect.TypeFor[realm.Treachery]():     "Treachery",
	reflect.TypeFor[realm.Troop]():         "Troop",
	reflect.TypeFor[realm.UnitMoved]():     "UnitMoved",
	reflect.TypeFor[realm.Unrest]():        "Unrest",
	reflect.TypeFor[realm.Vacated]():       "Vacated",
	reflect.TypeFor[realm.Values]():        "Values",
	reflect.TypeFor[realm.Viewed]():        "Viewed",
	reflect.TypeFor[realm.WarBegan]():      "WarBegan",
	reflect.TypeFor[realm.WarEnded]():      "WarEnded",
	reflect.TypeFor[realm.WatchSwitched](): "WatchSwitched",

	reflect.TypeFor[rules.Amount](): "RulesAmount",
	reflect.TypeFor[rules.Option](): "RulesOption",
	reflect.TypeFor[rules.Power]():  "RulesPower",
	reflect.TypeFor[rules.Seat]():   "RulesSeat",
	reflect.TypeFor[rules.Target](): "RulesTarget",

	reflect.TypeFor[scenario.Border](): "ScenarioBorder",
	reflect.TypeFor[scenario.Fault]():  "ScenarioFault",
	reflect.TypeFor[scenario.Name]():   "ScenarioName",
	reflect.TypeFor[scenario.Place]():  "ScenarioPlace",
	reflect.TypeFor[scenario.Region](): "ScenarioRegion",

	reflect.TypeFor[AbilitiesRequest]():               "AbilitiesRequest",
	reflect.TypeFor[About]():                          "About",
	reflect.TypeFor[LabLine[analysis.MatrixResult]](): "LabLineMatrixResult",
	reflect.TypeFor[LabLine[analysis.OddsResult]]():   "LabLineOddsResult",
	reflect.TypeFor[LabLine[analysis.SimResult]]():    "LabLineSimResult",
	reflect.TypeFor[Limits]():                         "Limits",
	reflect.TypeFor[PlanRequest]():                    "Planning",
	reflect.TypeFor[Problem]():                        "Problem",
	reflect.TypeFor[RenameRequest]():                  "Renaming",

	reflect.TypeFor[service.CopyRequest]():    "Copying",
	reflect.TypeFor[service.Entry]():          "StoreEntry",
	reflect.TypeFor[service.FileResult]():     "FileResult",
	reflect.TypeFor[service.FoundTable]():     "FoundTable",
	reflect.TypeFor[service.ImportedGame]():   "ImportedGame",
	reflect.TypeFor[service.LabLimits]():      "LabLimits",
	reflect.TypeFor[service.MatrixRequest]():  "MatrixRequest",
	reflect.TypeFor[service.Move]():           "Move",
	reflect.TypeFor[service.NewGame]():        "NewGame",
	reflect.TypeFor[service.OddsRequest]():    "OddsRequest",
	reflect.TypeFor[service.OddsSide]():       "OddsSide",
	reflect.TypeFor[service.Position]():       "Position",
	reflect.TypeFor[service.PreviewRequest](): "Proposal",
	reflect.TypeFor[service.Restored]():       "Restored",
	reflect.TypeFor[service.Result]():         "Result",
	reflect.TypeFor[service.Revision]():       "Revision",
	reflect.TypeFor[service.SimRequest]():     "SimRequest",
	reflect.TypeFor[service.SimSeat]():        "SimSeat",
	reflect.TypeFor[service.StandingOrder]():  "StandingOrder",
	reflect.TypeFor[service.Starts]():         "Starts",

	reflect.TypeFor[strategist.Advice](): "StrategistAdvice",

	reflect.TypeFor[service.FightAgainRequest](): "FightAgainRequest",
	reflect.TypeFor[strategist.BattleAdvice]():   "BattleAdvice",
	reflect.TypeFor[strategist.AdvisedMove]():    "AdvisedMove",
	reflect.TypeFor[strategist.Placement]():      "Placement",
	reflect.TypeFor[view.BattleForecast]():       "BattleForecast",
	reflect.TypeFor[view.UnitOption]():           "UnitOption",
	reflect.TypeFor[view.ReplyStep]():            "ReplyStep",
	reflect.TypeFor[view.RouteStep]():            "RouteStep",

	reflect.TypeFor[review.BattleMove]():      "ReviewBattleMove",
	reflect.TypeFor[review.Luck]():            "ReviewLuck",
	reflect.TypeFor[review.Mistake]():         "ReviewMistake",
	reflect.TypeFor[review.Review]():          "Review",
	reflect.TypeFor[review.Season]():          "ReviewSeason",
	reflect.TypeFor[review.Why]():             "ReviewWhy",
	reflect.TypeFor[LabLine[review.Review]](): "LabLineReview",

	reflect.TypeFor[view.Army]():         "ViewArmy",
	reflect.TypeFor[view.Attack]():       "ViewAttack",
	reflect.TypeFor[view.Battle]():       "ViewBattle",
	reflect.TypeFor[view.Bribe]():        "ViewBribe",
	reflect.TypeFor[view.Chance]():       "ViewChance",
	reflect.TypeFor[view.Change]():       "ViewChange",
	reflect.TypeFor[view.Estimate]():     "ViewEstimate",
	reflect.TypeFor[view.Fief]():         "ViewFief",
	reflect.TypeFor[view.Forecast]():     "ViewForecast",
	reflect.TypeFor[view.Harvest]():      "ViewHarvest",
	reflect.TypeFor[view.LordReport]():   "ViewLordReport",
	reflect.TypeFor[view.Lord]():         "ViewLord",
	reflect.TypeFor[view.Moment]():       "ViewMoment",
	reflect.TypeFor[view.Outlook]():      "ViewOutlook",
	reflect.TypeFor[view.Own]():          "ViewOwn",
	reflect.TypeFor[view.PastWar]():      "ViewPastWar",
	reflect.TypeFor[view.Player]():       "ViewPlayer",
	reflect.TypeFor[view.Preview]():      "ViewPreview",
	reflect.TypeFor[view.Prompt]():       "ViewPrompt",
	reflect.TypeFor[view.Realm]():        "ViewRealm",
	reflect.TypeFor[view.Rival]():        "ViewRival",
	reflect.TypeFor[view.ScenarioFief](): "ScenarioFief",
	reflect.TypeFor[view.ScenarioLord](): "ScenarioLord",
	reflect.TypeFor[view.Scenario]():     "Scenario",
	reflect.TypeFor[view.Target]():       "ViewTarget",
	reflect.TypeFor[view.Threat]():       "ViewThreat",
	reflect.TypeFor[view.UnitPrompt]():   "ViewUnitPrompt",
	reflect.TypeFor[view.View]():         "View",
	reflect.TypeFor[view.War]():          "ViewWar",

	reflect.TypeFor[service.PuzzleList]():    "PuzzleList",
	reflect.TypeFor[service.PuzzleEntry]():   "PuzzleEntry",
	reflect.TypeFor[service.PuzzleRequest](): "PuzzleRequest",
	reflect.TypeFor[service.PuzzleDetails](): "PuzzleDetails",
	reflect.TypeFor[service.PuzzleAttempt](): "PuzzleAttempt",
	reflect.TypeFor[service.OwnPuzzle]():     "OwnPuzzle",
	reflect.TypeFor[puzzle.Place]():          "PuzzlePlace",
	reflect.TypeFor[puzzle.Idea]():           "PuzzleIdea",
	reflect.TypeFor[puzzle.Measures]():       "PuzzleMeasures",
	reflect.TypeFor[puzzle.Outcome]():        "PuzzleOutcome",

	reflect.TypeFor[records.Summary]():       "Records",
	reflect.TypeFor[records.HouseWins]():     "HouseWins",
	reflect.TypeFor[records.Win]():           "RecordedWin",
	reflect.TypeFor[records.Daily]():         "RecordedDaily",
	reflect.TypeFor[records.Solved]():        "SolvedPuzzle",
	reflect.TypeFor[records.KeptPuzzle]():    "KeptPuzzle",
	reflect.TypeFor[SolvedRequest]():         "SolvedRequest",
	reflect.TypeFor[KeepPuzzleRequest]():     "KeepPuzzleRequest",
	reflect.TypeFor[service.WinRates]():      "WinRates",
	reflect.TypeFor[winrate.Rate]():          "WinRate",
	reflect.TypeFor[winrate.Start]():         "WinRateStart",
	reflect.TypeFor[LabLine[winrate.Rate]](): "LabLineWinRate",
}
